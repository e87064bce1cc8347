from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.utils import timezone

from taikai.exchange.command import OPERATOR, ExchangeCommand, event_at, read_up_to
from taikai.exchange.sheets.files import ENCODINGS
from taikai.exchange.sheets.guess import best_page, guess_layout
from taikai.exchange.sheets.layout import Kind
from taikai.exchange.sheets.roster import import_players, plan_players
from taikai.exchange.sheets.rows import read_rows
from tournament.refusal import Refusal


class Command(ExchangeCommand):
    help = "Add the players of a CSV, TSV or xlsx file to an event, all or none, and print them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="EVENT", help="the name in its address, /e/EVENT/")
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument("--dry-run", action="store_true", help="save nothing")
        parser.add_argument("--encoding", choices=ENCODINGS, help="if the names come out garbled")

    def handle(self, *args: Any, slug: str, file: str, dry_run: bool, **options: Any) -> None:
        event = event_at(slug)
        data = read_up_to(file, settings.MAX_SHEET_BYTES)
        page, _ = best_page(event, data, Kind.PLAYERS, options["encoding"])
        rows = read_rows(page.text)
        layout = guess_layout(event, rows)
        if layout.kind != Kind.PLAYERS:
            raise Refusal("not_players", "That looks like results. Use the event's import page.")
        plan = plan_players(event, rows, layout)
        for row, refusal in plan.problems:
            self.stderr.write(f"Row {row.number}: {refusal}" if row else str(refusal))
        plan.refuse_if_unsound()
        for row in plan.passed_over(rows, layout.header(rows)):
            self.stderr.write(f"Passed over row {row.number}: {' '.join(row.cells)!r}", str)
        if not dry_run:
            plan = import_players(event, rows, layout, actor=OPERATOR, now=timezone.now())
        for entrant in plan.new:
            self.stdout.write(entrant.player.name)
        added = "Would add" if dry_run else "Added"
        summary = f"{added}: {len(plan.new)}. Already in the event: {len(plan.present)}."
        self.stderr.write(summary, style_func=str)  # so that standard output is only the names
