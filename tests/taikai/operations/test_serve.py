"""The `taikai` command as an operator meets it, in processes of its own."""

import re
import signal
import socket

import pytest

from tests.services import PASSWORD, Site, free_port, http_client

pytestmark = pytest.mark.services


def failure(site, *arguments):
    done = site.run(*arguments, check=False)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_first_start_needs_nothing_and_a_second_keeps_everything(laptop):
    laptop.env["TAIKAI_ACCESS_LOG"] = "1"
    server = laptop.serve()
    [link] = re.findall(r"http://\S+/first-start/\w+/", server.log)
    client = http_client()
    form = client.get(link)
    account = {"username": "organiser", "password1": PASSWORD, "password2": PASSWORD}
    client.post(form.url, account, headers={"X-CSRFToken": client.cookies["csrftoken"]})
    assert "no longer works" in client.get(link).text
    assert server.log.count(link.split("/")[-2]) == 1
    assert "Not Found: /first-start/[hidden]/" in server.log
    assert not any(path.stat().st_mode & 0o077 for path in laptop.data_dir.iterdir())

    assert f"Port {server.port} is in use" in failure(laptop, "serve", "--port", server.port)
    server.stop_signal = signal.SIGINT
    assert server.stop() == 0
    again = laptop.serve("--lan")
    assert "▀" in again.log or "on no network" in again.log
    assert "first-start" not in again.log
    assert "Change password" in client.get(f"{again.url}/account/").text


def test_a_backup_moves_an_event_to_another_machine_with_its_printed_links(laptop, tmp_path):
    token = laptop.seed(
        then="from tournament.actions.links import link_for_player\n"
        "print(link_for_player(event.players.first(), actor=STAFF, now=NIGHT).token)"
    )
    file = tmp_path / "event.sqlite3"
    laptop.run("backup", file)
    spare = Site(tmp_path / "spare")
    assert "Restored the backup" in spare.run("restore", file).stdout
    laptop.env = spare.env
    server = laptop.serve()
    opened = http_client().get(f"{server.url}/link/{token}/", allow_redirects=False)
    assert opened.headers["Location"] == "/e/test-cup/me/"
    assert "Stop the server" in failure(spare, "restore", file)

    assert server.stop() == 0
    assert not any(log.stat().st_size for log in spare.data_dir.glob("*-wal"))
    (spare.data_dir / "taikai.sqlite3").write_bytes(b"damaged" * 1000)
    assert "Cannot use the database" in failure(spare, "serve", "--port", server.port)
    assert "could not be read" in spare.run("restore", file).stdout
    assert next(spare.data_dir.glob("replaced-*.sqlite3")).read_bytes().startswith(b"damaged")
    server.start().sign_in()


def test_a_laptops_backup_runs_on_postgresql_with_several_workers(laptop, cluster, tmp_path):
    laptop.seed(games=2, then="enter(event.games.first(), paper())")
    laptop.run("backup", tmp_path / "event.sqlite3")
    cluster.run("restore", tmp_path / "event.sqlite3")
    server = cluster.serve("--workers", "2")
    assert "Change password" in server.sign_in().get(f"{server.url}/account/").text
    assert "hands: 2. No differences" in cluster.run("verify").stdout
    assert "Stop the server" in failure(cluster, "restore", tmp_path / "event.sqlite3")
    assert server.stop() == 0


def test_https_passes_the_deployment_checks(laptop):
    laptop.env["TAIKAI_URL"] = "https://taikai.invalid"
    checks = laptop.run("check", "--deploy", "--tag", "security", "--fail-level", "WARNING")
    assert "no issues" in checks.stdout
    server = laptop.serve()
    url, host = f"{server.url}/sign-in/", {"Host": "taikai.invalid"}
    plain = http_client().get(url, headers=host, allow_redirects=False)
    assert plain.headers["Location"] == "https://taikai.invalid/sign-in/"
    proxied = http_client().get(url, headers=host | {"X-Forwarded-Proto": "https"})
    assert "Secure" in proxied.headers["Set-Cookie"]
    assert "max-age=31536000" in proxied.headers["Strict-Transport-Security"]


def test_mistakes_are_named(laptop):
    assert "DATABASE_URL and REDIS_URL" in failure(laptop, "serve", "--workers", "2")
    assert "Set REDIS_URL" in failure(laptop, "worker")
    assert "There is no Taikai data" in failure(laptop, "verify")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        laptop.env["DATABASE_URL"] = f"postgres://127.0.0.1:{unanswered.getsockname()[1]}/taikai"
        assert "Cannot use the database taikai" in failure(laptop, "serve", "--port", free_port())
    laptop.env["TAIKAI_URL"] = "taikai.invalid"
    assert "TAIKAI_URL is an address" in failure(laptop, "serve")


def test_a_mail_address_that_is_not_smtp_is_refused(laptop):
    laptop.env["EMAIL_URL"] = "dummymail://"
    refused = laptop.run("check", check=False)
    assert refused.returncode == 1
    assert "EMAIL_URL names an SMTP server" in refused.stderr
