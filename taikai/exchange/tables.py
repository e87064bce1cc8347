"""An event's standings, games and hands as rows for a spreadsheet, in the active language."""

from collections.abc import Callable, Iterator
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine import Hand, Step, points_number
from scoring.queries.records import GameRecord, game_records
from scoring.queries.standings import standings
from taikai.exchange.sheets.layout import SEATS, Kind, role_names
from taikai.templatetags.hands import label, outcome_name, seat_names, worth, yaku_of
from taikai.templatetags.look import ordinal, round_name, wind
from tournament.audience import Audience
from tournament.models import Event, Hanchan

Cell = str | int | float | datetime | None
Table = Iterator[list[Cell]]
GAMES_AT_A_TIME = 500


def standings_table(audience: Audience) -> Table:
    event, column = audience.event, role_names(Kind.PLAYERS)
    teams = dict(event.teams.values_list("pk", "name"))
    measure = [] if event.ranking == Event.Ranking.TOTAL else [event.get_ranking_display()]
    yield [
        *(pgettext("column", "Place"), column["name"], column["team"], *measure),
        *(pgettext("column", "Points"), pgettext("column", "Games"), *map(ordinal, (1, 2, 3, 4))),
        *(pgettext("column", "Penalties and bonuses"), pgettext("column", "Chips")),
        pgettext("column", "Prize"),
    ]
    for row in standings(audience):
        yield [
            *(row.place, row.name, teams.get(row.team_id or 0)),
            *([points_number(row.measure)] if measure else []),
            *(points_number(row.points), row.games, *row.places),
            *(points_number(row.adjustments), row.chips, row.prize),
        ]


def games_table(audience: Audience) -> Table:
    """Those that count, in a form that the import reads back."""
    column = role_names(Kind.RESULTS)
    yield [
        *(pgettext("column", "Game"), pgettext("column", "Round"), pgettext("column", "Table")),
        *(column["date"], pgettext("column", "Multiplier")),
        *(column[f"{role}_{seat}"] for role in ("player", "score", "points") for seat in SEATS),
        *(_("%(seat)s place") % {"seat": wind(seat)} for seat in SEATS),
        *(column[f"chips_{seat}"] for seat in SEATS),
        pgettext("column", "Notes"),
    ]
    for record in _records(audience):
        game, results = record.game, record.results
        if results:
            yield [
                game.number,
                *(place.number if place else None for place in (game.round, game.table)),
                game.started_at.astimezone(audience.event.zone).replace(tzinfo=None, microsecond=0),
                game.multiplier,
                *(seat.player.name for seat in record.seats),
                *(result.score for result in results),
                *(points_number(result.points) for result in results),
                *(result.place for result in results),
                *(result.chips for result in results),
                _("Provisional") if game.provisional else None,
            ]


def hands_table(audience: Audience) -> Table:
    column = role_names(Kind.RESULTS)
    yield [
        *(pgettext("column", "Game"), pgettext("column", "Entry"), pgettext("column", "Hand")),
        *(pgettext("column", "Honba"), pgettext("column", "Sticks"), pgettext("column", "Outcome")),
        *(pgettext("column", "Winner"), pgettext("column", "Dealt in")),
        *(pgettext("column", "Worth"), pgettext("column", "Value"), pgettext("column", "Yaku")),
        *(pgettext("column", "Riichi"), pgettext("column", "Tenpai")),
        *(column[f"player_{seat}"] for seat in SEATS),
        *(_("%(seat)s change") % {"seat": wind(seat)} for seat in SEATS),
        *(column[f"score_{seat}"] for seat in SEATS),
    ]
    for record in _records(audience):
        names = [seat.player.name for seat in record.seats]
        for number, step in enumerate(record.replay.steps, 1):
            if isinstance(step, Step):
                yield [record.game.number, number, *_hand(step, names)]


def _hand(step: Step, names: list[str]) -> list[Cell]:
    entry, before, wins = step.entry, step.before, step.wins
    riichi, tenpai = (entry.riichi, entry.tenpai) if isinstance(entry, Hand) else ((), ())
    return [
        *(round_name(before.round), before.honba, before.sticks, outcome_name(entry)),
        seat_names([win.winner for win in wins], names),
        seat_names({win.discarder for win in wins if win.discarder is not None}, names),
        " / ".join(map(worth, wins)),
        sum(win.value for win in wins) or None,
        " / ".join(", ".join(label(yaku.code, "YAKU") for yaku in yaku_of(win)) for win in wins),
        *(seat_names(riichi, names), seat_names(tenpai, names)),
        *names,
        *step.deltas,
        *step.after.scores,
    ]


def _records(audience: Audience) -> Iterator[GameRecord]:
    games = audience.event.games.exclude(status=Hanchan.Status.VOID).select_related("round")
    for start in range(0, games.count(), GAMES_AT_A_TIME):
        yield from game_records(audience, games[start : start + GAMES_AT_A_TIME])


TABLES: dict[str, Callable[[Audience], Table]] = {
    "standings": standings_table,
    "games": games_table,
    "hands": hands_table,
}


def table_titles() -> dict[str, str]:
    return {"standings": _("Standings"), "games": _("Games"), "hands": pgettext("sheet", "Hands")}
