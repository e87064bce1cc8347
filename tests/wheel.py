"""`python -m tests.wheel`: build the wheel, install it afresh, and use it outside the checkout."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.services import ROOT, Site, http_client


class InstalledSite(Site):
    def command(self, *arguments):
        return [str(self.folder / "venv/bin/taikai"), *map(str, arguments)]


def install(folder):
    def run(*command):
        subprocess.run(command, check=True, cwd=folder)

    run(sys.executable, "-m", "venv", "venv")
    pip = [folder / "venv/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-deps", ROOT)
    lock = ROOT / "requirements/run.txt"
    run(*pip, "install", "--no-compile", "--require-hashes", "--no-deps", "-r", lock)
    run(*pip, "install", "--no-index", *folder.glob("taikai-*.whl"))


def use(site):
    server = site.serve("--demo")
    session = http_client()
    page = session.get(f"{server.url}/e/demo/", headers={"Accept-Language": "ja"}).text
    assert "順位表" in page, page
    files = set(re.findall(r'"(/static/[^"#]+)', page))
    assert any(name.endswith(".js") for name in files), files
    for name in files:
        answer = session.get(server.url + name)
        assert answer.ok, name
        assert "immutable" in answer.headers["Cache-Control"], name
    standings = session.get(f"{server.url}/api/v1/events/demo-finished/standings/").json()
    assert standings["standings"][0]["prize"] > 0, standings
    assert "No differences" in site.run("verify").stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="taikai-wheel-") as name:
        install(Path(name))
        site = InstalledSite(Path(name))
        site.cwd = name
        try:
            use(site)
        finally:
            site.close()
    print("The installed wheel serves its pages, static files and translations.")
