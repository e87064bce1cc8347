import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.tournament.scheduler.checks import repeats

MANAGE = Path(__file__).parents[2] / "manage.py"


def test_json_needs_no_data_folder_and_is_the_same_in_every_process(tmp_path, capsys):
    arguments = ["schedule", "--players", "22", "--rounds", "6", "--seed", "4", "--json"]
    environment = {**os.environ, "TAIKAI_DATA_DIR": str(tmp_path / "data")}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    printed = subprocess.check_output([sys.executable, MANAGE, *arguments], env=environment)
    rounds = json.loads(printed)["rounds"]
    assert len(rounds) == 6
    for round_ in rounds:
        placed = [player for group in (*round_["tables"], round_["byes"]) for player in group]
        assert sorted(placed) == list(range(1, 23))
    assert repeats(table for round_ in rounds for table in round_["tables"]) == 0
    assert not list(tmp_path.iterdir())
    call_command(*arguments)
    assert json.loads(capsys.readouterr().out)["rounds"] == rounds


@pytest.mark.parametrize(("players", "byes"), [(16, 0), (19, 2)])
def test_text_shows_tables_byes_and_quality(capsys, players, byes):
    call_command("schedule", players=players, rounds=2)
    text = capsys.readouterr().out
    assert text.split()[:6] == ["Round", "1", "East", "South", "West", "North"]
    assert (text.count("Table"), text.count("Byes")) == (8, byes)
    assert "Repeats: 0" in text


@pytest.mark.parametrize(
    ("players", "rounds", "message"),
    [(-4, 1, "players, not -4"), (10**30, 1, "4 to 512 players"), (16, 0, "rounds, not 0")],
)
def test_a_bad_size_is_refused(players, rounds, message):
    with pytest.raises(CommandError, match=message):
        call_command("schedule", players=players, rounds=rounds)
