import uuid
from collections.abc import Callable
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from tournament.rules import Ruleset, load_rules
from tournament.scheduler.windows import Window

MAX_PLAYERS = 1024
MAX_AMOUNT = 1_000_000_000  # of a prize, a rate, a bet or a chip
MINUTES_IN_A_DAY = 24 * 60


def between(low: int | date, high: int | date) -> list[Callable[[object], None]]:
    return [MinValueValidator(low), MaxValueValidator(high)]


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class Event(models.Model):
    class Format(models.TextChoices):
        MARATHON = "marathon", _("Marathon")
        CLUB = "club", _("Club night")
        TOURNAMENT = "tournament", _("Fixed-round tournament")

    class Visibility(models.TextChoices):
        LISTED = "listed", _("Listed: shown on the front page")
        UNLISTED = "unlisted", _("Unlisted: anyone with the address")
        PRIVATE = "private", _("Private: staff and personal links only")

    class Ranking(models.TextChoices):
        TOTAL = "total", _("Total points")
        AVERAGE = "average", _("Average points")
        BEST_RUN = "best_run", _("Best run of games")

    class TieBreak(models.TextChoices):
        FIRSTS = "firsts", _("Most first places")
        AVERAGE_PLACE = "average_place", _("Best average place")
        RAW_SCORE = "raw_score", _("Highest total raw score")
        BEST_GAME = "best_game", _("Best single game")

    class Language(models.TextChoices):
        JAPANESE = "ja", "日本語"
        ENGLISH = "en", "English"

    class TimeUp(models.TextChoices):
        THIS_HAND = "this_hand", _("Finish this hand")
        ONE_MORE = "one_more", _("Finish this hand and play one more")

    slug = models.SlugField(_("address"), max_length=60, unique=True)
    name = models.CharField(pgettext_lazy("event", "name"), max_length=100)
    format = models.CharField(_("format"), max_length=12, choices=Format)
    date = models.DateField(_("date"), validators=between(date(1970, 1, 1), date(2999, 12, 31)))
    time_zone = models.CharField(_("time zone"), max_length=64)
    language = models.CharField(
        _("language of messages"), max_length=8, choices=Language, default=Language.JAPANESE
    )
    visibility = models.CharField(
        _("visibility"), max_length=10, choices=Visibility, default=Visibility.LISTED
    )
    announcement = models.CharField(_("announcement"), max_length=300, blank=True)

    preset = models.CharField(max_length=20)
    rules = models.JSONField()
    # Kept on the row, so that one query tells a page which regulation is in force.
    timetable = models.JSONField(default=list, blank=True)

    prizes = models.JSONField(default=list, blank=True)
    prizes_set_for = models.PositiveIntegerField(null=True, blank=True)  # size of the field
    unit = models.CharField(_("unit of prizes and stakes"), max_length=12, blank=True)
    chip_value = models.PositiveIntegerField(
        _("value of a chip"), default=0, validators=between(0, MAX_AMOUNT)
    )
    stakes_rounding = models.PositiveIntegerField(
        _("round payments to"), default=1, validators=between(1, 10_000)
    )

    ranking = models.CharField(_("rank by"), max_length=10, choices=Ranking, default=Ranking.TOTAL)
    run_length = models.PositiveSmallIntegerField(
        _("games in a run"), default=4, validators=between(1, 100)
    )
    minimum_games = models.PositiveSmallIntegerField(
        _("games needed for a place"), default=1, validators=between(1, 1000)
    )
    tie_breaks = models.JSONField(default=list, blank=True)

    capacity = models.PositiveIntegerField(
        _("number of places"), null=True, blank=True, validators=between(1, MAX_PLAYERS)
    )
    sign_up_open = models.BooleanField(_("sign-up is open"), default=False)
    confirm_link_games = models.BooleanField(_("staff confirm players' own entries"), default=True)

    fair_lottery = models.BooleanField(_("fair draw for byes"), default=True)
    wait_minutes = models.PositiveSmallIntegerField(
        _("longest wait in minutes"), default=15, validators=between(0, MINUTES_IN_A_DAY)
    )
    wait_margin_minutes = models.PositiveSmallIntegerField(
        _("minutes before a change of regulation at which a wait ends"),
        default=5,
        validators=between(0, MINUTES_IN_A_DAY),
    )
    wait_began_at = models.DateTimeField(null=True, blank=True)
    round_minutes = models.PositiveSmallIntegerField(
        _("minutes per round"), null=True, blank=True, validators=between(1, MINUTES_IN_A_DAY)
    )
    time_up = models.CharField(
        _("when time is up"), max_length=10, choices=TimeUp, default=TimeUp.THIS_HAND
    )
    stage = models.PositiveSmallIntegerField(default=0)  # cuts made so far

    # Tells this history from another with the same slug or numbers, as after a restore.
    epoch = models.UUIDField(default=uuid.uuid4)
    version = models.BigIntegerField(default=0)
    standings_version = models.BigIntegerField(default=0)
    frozen_in = models.BigIntegerField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def ruleset(self) -> Ruleset:
        return load_rules(self.rules)

    @property
    def windows(self) -> list[Window]:
        return [Window.from_json(stored) for stored in self.timetable]

    @property
    def is_rolling(self) -> bool:
        return self.format != self.Format.TOURNAMENT

    @property
    def unit_name(self) -> str:
        return self.unit or gettext("gil")

    def field_size(self) -> int:
        """The players that the event has, or has room for."""
        return max(self.capacity or 0, self.players.entered().count())

    def has_outgrown_prizes(self) -> bool:
        return self.prizes_set_for is not None and self.field_size() > self.prizes_set_for
