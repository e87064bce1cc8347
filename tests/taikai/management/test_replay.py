import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

GOOD = b'{"id": "good", "rules": "marathon", "final_scores": [40600, 29500, 20400, 9500]}'


def test_standard_input_is_scored_without_a_data_folder(tmp_path):
    run = subprocess.run(
        [sys.executable, Path(__file__).parents[3] / "manage.py", "replay", "-"],
        input=GOOD + b"\n\n[]\n",
        capture_output=True,
        env=os.environ | {"TAIKAI_DATA_DIR": str(tmp_path / "data")},
    )

    good, bad = map(json.loads, run.stdout.splitlines())
    assert (good["final_points"], bad["error"]["code"]) == ([42, 4, -15, -31], "malformed")
    assert (run.returncode, list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        pytest.param(b"{", "not_json", id="cut short"),
        pytest.param(b'"\xff"', "not_json", id="not UTF-8"),
        pytest.param(GOOD.decode().encode("utf-16-be"), "not_json", id="UTF-16"),
        pytest.param(b"[" * 100_000, "not_json", id="deep nesting"),
        pytest.param(b"9" * 100_000, "not_json", id="a huge number"),
        pytest.param(b" " * 3_000_000 + GOOD, "too_large", id="a huge line"),
    ],
)
def test_the_next_record_runs_after_a_bad_line(line, code, tmp_path, capsys):
    (tmp_path / "games").write_bytes(line + b"\n" + GOOD)

    with pytest.raises(CommandError, match="records refused: 1"):
        call_command("replay", tmp_path / "games")

    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert (bad["error"]["code"], good["id"], good["finished"]) == (code, "good", True)


@pytest.mark.parametrize("blank_lines", [b"", b"\r\n \r\n"])
def test_a_file_saved_by_notepad(blank_lines, tmp_path, capsys):
    (tmp_path / "games").write_bytes(b"\xef\xbb\xbf" + blank_lines + GOOD + b"\r\n")

    call_command("replay", tmp_path / "games")

    assert json.loads(capsys.readouterr().out)["places"] == [1, 2, 3, 4]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match="absent"):
        call_command("replay", tmp_path / "absent")
