"""An entry in words, exactly as it was entered, for where it cannot be played to get a summary."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.engine import Checkpoint, Finish, Hand, Misfit, Step, Transfer, Win, parse_entry
from scoring.queries.records import GameRecord
from taikai.templatetags.hands import label, seat_names
from taikai.templatetags.look import honba, round_name, score, sticks
from tournament.models import Hanchan, Seat


class Row(NamedTuple):
    number: int
    key: str
    step: Step | Misfit
    as_entered: str  # for a misfit, which has no working


def names_of(game: Hanchan) -> list[str]:
    return sitters(game.seats.select_related("player"))


def sitters(seats: Iterable[Seat]) -> list[str]:
    """Whom staff see at the table."""
    return [seat.substitute or seat.player.name for seat in seats]


def rows_of(record: GameRecord) -> list[Row]:
    names = sitters(record.seats)
    pairs = enumerate(zip(record.lines, record.replay.steps, strict=True), 1)
    return [
        Row(n, line.key, step, describe_entry(line.data, names) if isinstance(step, Misfit) else "")
        for n, (line, step) in pairs
    ]


def describe_entry(data: dict[str, Any], names: Sequence[str]) -> str:
    entry = parse_entry(data)
    details = _of_hand(entry, names) if isinstance(entry, Hand) else _of_ruling(entry, names)
    return " · ".join(filter(None, [label(entry.outcome, "OUTCOMES"), *details]))


def seat_lists() -> dict[str, str]:
    """The names of the lists of seats that a hand may hold."""
    return {
        "nagashi": _("Nagashi mangan"),
        "offenders": _("Offender"),
        "tenpai": _("Tenpai"),
        "riichi": _("Riichi"),
        "fines": _("Fine"),
        "dead": _("Dead hand"),
    }


def bonus_names() -> dict[str, str]:
    return {code: label(code, "YAKU") for code in ("dora", "ura", "red", "alice")}


def _of_hand(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    yield from (" ".join(_of_win(win, names)) for win in hand.wins)
    yield label(hand.abort, "ABORTS")
    yield label(hand.offence, "OFFENCE_NAMES")
    for field, title in seat_lists().items():
        if seats := getattr(hand, field):
            yield f"{title}: {seat_names(seats, names)}"
    if hand.dice:
        yield f"{_('Dice')}: {hand.dice}" + (f" → {hand.reroll}" if hand.reroll else "")
    if hand.stop:
        yield _("Last dealer's stop")


def _of_win(win: Win, names: Sequence[str]) -> Iterator[str]:
    yield names[win.winner]
    if win.discarder is not None:
        yield f"← {names[win.discarder]}"
    yield _worth(win)
    extras = [f"{bonus_names()[code]} {han}" for code, han in win.bonus if han]
    extras += [label(code, "SITUATIONS") for code in win.situation]
    if win.liable is not None:
        extras.append(f"{_('Pao')}: {names[win.liable]}")
    if extras:
        yield f"({', '.join(extras)})"


def _worth(win: Win) -> str:
    if win.tiles:
        return " ".join([win.tiles.concealed, *(meld.tiles for meld in win.tiles.melds)])
    if win.called:
        return "-".join(map(score, win.called))
    if win.yakuman:
        return _("Yakuman ×%(count)s") % {"count": win.yakuman}
    if win.fu:
        return _("%(han)s han %(fu)s fu") % {"han": win.han, "fu": win.fu}
    return _("%(han)s han") % {"han": win.han}


def _of_ruling(ruling: Transfer | Checkpoint | Finish, names: Sequence[str]) -> Iterator[str]:
    if isinstance(ruling, Transfer):
        yield f"{names[ruling.payer]} → {names[ruling.payee]} {score(ruling.amount)}"
    elif isinstance(ruling, Checkpoint):
        yield f"{round_name(ruling.round)} {honba(ruling.honba)} {sticks(ruling.sticks)}"
        yield " / ".join(map(score, ruling.scores))
    else:
        yield " / ".join(map(score, ruling.final_scores or ()))
        if ruling.chips:
            yield f"{_('Chips')}: {' / '.join(map(score, ruling.chips))}"
