"""The games in play, as one audience may see them."""

from dataclasses import dataclass

from scoring.engine import GameState, special_rule_for, wareme_seat
from scoring.queries.records import with_seats
from scoring.sheet import state_of, terms_of
from tournament.audience import Audience
from tournament.models import Hanchan, Seat


@dataclass(frozen=True)
class SeatView:
    player_id: int
    name: str
    score: int | None = None
    riichi: bool = False
    wareme: bool = False
    highlight: bool = False


@dataclass(frozen=True)
class TableView:
    game: Hanchan
    seats: list[SeatView]
    state: GameState | None = None  # None while a freeze hides it
    special_rule: str | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


def tables_in_play(audience: Audience, limit: int | None = None) -> list[TableView]:
    games = audience.event.games.filter(released_at=None).order_by("table__number")
    return [table_view(audience, game) for game in with_seats(games)[:limit]]


def table_view(audience: Audience, game: Hanchan) -> TableView:
    seats = game.seats.all()
    if audience.is_frozen:
        return TableView(game, [SeatView(seat.player_id, _sitter(seat)) for seat in seats])
    state, marks = state_of(game), game.marks
    wareme = wareme_seat(state.dealer, marks["reroll"]) if marks.get("reroll") else None
    views = [
        SeatView(
            seat.player_id,
            _sitter(seat),
            state.scores[seat.wind],
            riichi=seat.wind in marks.get("riichi", ()),
            wareme=seat.wind == wareme,
        )
        for seat in seats
    ]
    return TableView(game, views, state, special_rule_for(marks.get("dice"), terms_of(game)))


def _sitter(seat: Seat) -> str:
    return seat.substitute or seat.player.name
