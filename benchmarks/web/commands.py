"""Every command, from the start of its process to the end."""

import json
from pathlib import Path
from time import perf_counter

from benchmarks.web.report import ms
from benchmarks.web.sites import WITH_BASELINES, Site, python

# In an order in which each finds what it needs. `{}` is a scratch folder.
COMMANDS = {
    "verify": "",
    "backup": "{}/backup",
    "restore": "{}/backup",
    "migrate": "",
    "export_event": "bench {}/event.json",
    "import_event": "{}/event.json organiser",
    "import_players": "bench {}/players.csv",
    "allow_events": "organiser",
    "reset_password": "organiser",
    "replay": "{}/games.jsonl",
    "schedule": "--players {players} --rounds 12",
}
NEVER_END = ("serve", "worker")


def time_commands(original: Site) -> dict[str, str]:
    with original.copy() as site:
        scratch = site.data.parent
        _write_inputs(site, scratch)
        cells = {}
        for name, template in COMMANDS.items():
            words = [each.format(scratch, players=len(site.players)) for each in template.split()]
            began = perf_counter()
            queries = python(site.data, *WITH_BASELINES, name, *words).split()[-1]
            cells[name] = f"{ms(perf_counter() - began)} · {queries}"
    return cells


def _write_inputs(site: Site, folder: Path) -> None:
    names = (f"Guest {number}" for number in range(len(site.players)))
    (folder / "players.csv").write_text("\n".join(["name", *names]))
    with site.serving() as server:
        record = server.api("GET", f"games/{site.finished_game}/record/")
    (folder / "games.jsonl").write_text(f"{json.dumps(record)}\n" * site.games)
