import io
import re

import pytest
from django.core.management import get_commands

from taikai import __version__, cli


@pytest.fixture
def taikai(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["taikai", *arguments])
        cli.main()
        return capsys.readouterr().out

    return run


def test_the_usage_lists_exactly_the_commands_that_taikai_adds(taikai):
    listed = {name.replace("-", "_") for name in re.findall(r"^  ([\w-]+)", taikai(), re.M)}
    ours = {name for name, app in get_commands().items() if app == "taikai"}
    assert listed - {"help"} == ours - {"migrate"}


def test_output_is_utf_8_whatever_the_locale(monkeypatch):
    monkeypatch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), "ascii"))
    monkeypatch.setattr("sys.argv", ["taikai", "--version"])
    cli.main()
    print("河童", flush=True)
    assert "河童" in pipe.buffer.getvalue().decode()


def test_the_version_is_taikais_own(taikai):
    assert taikai("--version") == f"taikai {__version__}\n"
