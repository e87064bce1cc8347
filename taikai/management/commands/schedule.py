import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError

from tournament.refusal import Refusal
from tournament.scheduler.fixed import plan_rounds
from tournament.scheduler.quality import Quality
from tournament.scheduler.rounds import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Round,
    check_player_count,
)
from tournament.scheduler.supplied import write_schedule


class Command(BaseCommand):
    help = "Print a seating schedule with the fewest repeats. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        players = f"{MIN_PLAYERS} to {MAX_PLAYERS}, numbered from 1"
        parser.add_argument("--players", type=int, required=True, metavar="N", help=players)
        parser.add_argument(
            "--rounds", type=int, required=True, metavar="R", help=f"1 to {MAX_ROUNDS}"
        )
        parser.add_argument(
            "--seed", type=int, default=0, metavar="S", help="a seed always gives the same schedule"
        )
        parser.add_argument("--json", action="store_true", help="print JSON instead of tables")

    def handle(self, *args: Any, players: int, rounds: int, seed: int, **options: Any) -> None:
        try:
            check_player_count(players)
            schedule = plan_rounds(range(1, players + 1), rounds, seed=seed)
        except Refusal as refusal:
            raise CommandError(str(refusal), returncode=2) from refusal
        if options["json"]:
            self.stdout.write(json.dumps(write_schedule(schedule)))
        else:
            self.stdout.write("\n".join(_lines(schedule)))


def _lines(schedule: Sequence[Round]) -> Iterator[str]:
    def row(title: str, cells: Sequence[object]) -> str:
        return f"{title:<11}" + "".join(f"{cell:>6}" for cell in cells)

    for number, round_ in enumerate(schedule, 1):
        yield row(f"Round {number}", ("East", "South", "West", "North"))
        for table_number, table in enumerate(round_.tables, 1):
            yield row(f"  Table {table_number}", table)
        if round_.byes:
            yield row("  Byes", round_.byes)
        yield ""
    quality = Quality.of(schedule)
    yield f"Repeats: {quality.repeats}"
    yield f"Most meetings of one pair: {quality.most_meetings}"
    yield f"Widest gap in a player's starting winds: {quality.wind_spread}"
    yield f"Widest gap in byes: {quality.bye_spread}"
