from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from taikai.operations.backup import check_integrity, database_path
from taikai.operations.command import OperatorCommand, require_current_database
from taikai.operations.snapshots import is_embedded
from taikai.operations.verify import differences
from tournament.models import Event, Hanchan


class Command(OperatorCommand):
    help = "Rebuild every game from its hands, and report any difference. Changes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="EVENT", help="all events unless given")

    def handle(self, *args: Any, slugs: list[str], **options: Any) -> None:
        require_current_database()
        if unknown := set(slugs) - set(Event.objects.values_list("slug", flat=True)):
            raise CommandError(f"There is no event at {', '.join(sorted(unknown))}.")
        if is_embedded():
            check_integrity(database_path())
        games = Hanchan.objects.select_related("event").order_by("event", "number")
        checked = wrong = 0
        for game in games.filter(event__slug__in=slugs) if slugs else games:
            found = differences(game)
            checked, wrong = checked + 1, wrong + bool(found)
            for difference in found:
                self.stdout.write(f"{game.event.slug}, game {game.number}: {difference}")
        if wrong:
            raise CommandError(f"Games that differ from their hands: {wrong} of {checked}.")
        self.stdout.write(f"Games rebuilt from their hands: {checked}. No differences.")
