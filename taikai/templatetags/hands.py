"""The engine's working in words: what a hand was, what it paid and how a game settled."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.engine import (
    Checkpoint,
    Entry,
    Finish,
    Hand,
    Misfit,
    Need,
    ScoredWin,
    Settlement,
    Step,
    Transfer,
    labels,
)
from scoring.engine.entries import Tiles, Win
from scoring.engine.tiles.notation import parse_tile
from scoring.engine.value import Value, Yaku
from taikai.refusals import explain
from taikai.templatetags.look import TILE_RUN, round_name, score

register = template.Library()

RAW_STEPS = ("sticks", "score", "rounded")
STEPS_ALWAYS_SHOWN = ("score", "base", "uma", "points")


class Clause(NamedTuple):
    who: str
    amount: str = ""
    worth: str = ""


@register.filter
def label(code: str | None, table: str) -> str:
    """`code|label:"YAKU"` translates a code by one of the tables in the engine's labels."""
    return _(getattr(labels, table)[code]) if code else ""


@register.filter
def seat_name(seat: int | None, names: Sequence[str]) -> str:
    return pgettext("payer or payee", "The table") if seat is None else names[seat]


@register.filter
def seat_names(seats: Iterable[int], names: Sequence[str]) -> str:
    return pgettext("between names", ", ").join(names[seat] for seat in seats)


@register.filter
def called(win: ScoredWin) -> str:
    """As it is called out: 3,900, 1,000-2,000 or 4,000 all."""
    amounts = "-".join(map(score, win.called))
    is_dealer_tsumo = win.discarder is None and len(win.called) == 1
    return _("%(points)s all") % {"points": amounts} if is_dealer_tsumo else amounts


@register.filter
def worth(value: Value) -> str:
    """A limit's name, or else han and fu. Points that were only called out have neither."""
    if value.yakuman > 1:
        return _("Yakuman ×%(count)s") % {"count": value.yakuman}
    if value.limit:
        return label(value.limit, "LIMITS")
    return han_and_fu(value)


@register.filter
def han_and_fu(value: Value) -> str:
    if value.yakuman or not value.han:
        return ""
    if value.fu:
        return _("%(han)s han %(fu)s fu") % {"han": value.han, "fu": value.fu}
    return _("%(han)s han") % {"han": value.han}


@register.filter
def yaku_of(value: Value) -> list[Yaku]:
    """With the dora that were given beside han and fu, which the engine does not list."""
    listed = {yaku.code for yaku in value.yaku}
    bonus = (Yaku(code, han) for code, han in value.bonus if han and code not in listed)
    return [*value.yaku, *(() if value.yakuman else bonus)]


@register.filter
def wins_with_tiles(step: Step) -> list[tuple[ScoredWin, Tiles | None]]:
    claims = step.entry.wins if isinstance(step.entry, Hand) else ()
    tiles = {claim.winner: claim.tiles for claim in claims}
    return [(win, tiles.get(win.winner)) for win in step.wins]


@register.filter
def winning_tile_last(held: Tiles) -> list[str]:
    """The concealed tiles in order, then the winning one, which a red five may stand for."""
    runs = TILE_RUN.findall(held.concealed)
    tiles = sorted((digit + suit for digits, suit in runs for digit in digits), key=_kind)
    alike = [tile for tile in tiles if _kind(tile) == _kind(held.winning_tile)]
    winning = held.winning_tile if held.winning_tile in alike else alike[0]
    tiles.remove(winning)
    return [*tiles, winning]


def _kind(tile: str) -> int:
    return parse_tile(tile, [])


@register.filter
def misfit_reason(step: Step | Misfit) -> str:
    return explain(step.refusal) if isinstance(step, Misfit) else ""


@register.filter
def outcome_name(entry: Entry) -> str:
    """Typed scores are as often a paper game as a referee's decision."""
    typed = isinstance(entry, Finish) and entry.final_scores
    return _("Final scores") if typed else label(entry.outcome, "OUTCOMES")


@register.filter
def clauses(step: Step | Misfit, names: Sequence[str]) -> list[Clause]:
    entry = step.entry
    if isinstance(entry, Transfer):
        return [Clause(_from_to(names, entry.payer, entry.payee), score(entry.amount))]
    if isinstance(entry, Checkpoint):
        return [Clause(round_name(entry.round), " / ".join(map(score, entry.scores)))]
    if not isinstance(entry, Hand):
        return [Clause("", " / ".join(map(score, entry.final_scores or ())))]
    if isinstance(step, Step) and step.wins:
        return [Clause(_winner(names, win), called(win), worth(win)) for win in step.wins]
    if entry.wins:
        return [Clause(_winner(names, win)) for win in entry.wins]
    return [_without_winner(entry, names)]


def _winner(names: Sequence[str], win: Win | ScoredWin) -> str:
    if win.discarder is None:
        return names[win.winner]
    return _("%(winner)s from %(discarder)s") % {
        "winner": names[win.winner],
        "discarder": names[win.discarder],
    }


def _from_to(names: Sequence[str], payer: int, payee: int) -> str:
    return f"{names[payer]} → {names[payee]}"


def _without_winner(hand: Hand, names: Sequence[str]) -> Clause:
    if hand.abort:
        return Clause(label(hand.abort, "ABORTS"))
    if seats := hand.offenders or hand.nagashi:
        return Clause(seat_names(seats, names), worth=label(hand.offence, "OFFENCE_NAMES"))
    if not hand.tenpai:
        return Clause(_("Nobody in tenpai"))
    tenpai = ngettext("%(names)s is in tenpai", "%(names)s are in tenpai", len(hand.tenpai))
    return Clause(tenpai % {"names": seat_names(hand.tenpai, names)})


@register.filter
def seat_changes(step: Step, names: Sequence[str]) -> list[dict[str, Any]]:
    before, after = step.before, step.after
    return [
        {
            "name": name,
            "wind": (seat - before.dealer) % 4,
            "before": before.scores[seat],
            "change": step.deltas[seat],
            "after": after.scores[seat],
            "riichi": seat in getattr(step.entry, "riichi", ()),
            "dead": seat in getattr(step.entry, "dead", ()),
            "wareme": seat == step.wareme,
            "penalty": after.penalties[seat] - before.penalties[seat],
        }
        for seat, name in enumerate(names)
    ]


@register.filter
def settlement_steps(settlement: Settlement) -> list[dict[str, Any]]:
    """One row for each step that changed anything, with its four figures."""
    rows: list[dict[str, Any]] = []
    for code in labels.SETTLEMENT_STEPS:
        figures = [getattr(seat, code) for seat in settlement.seats]
        if code == "before_multiplier":
            if settlement.multiplier != 1:
                multiplied = [figure * settlement.multiplier for figure in figures]
                rows.append({"code": code, "figures": figures})
                rows.append({"multiplier": settlement.multiplier, "figures": multiplied})
        elif code == "rounded" and figures == rows[-1]["figures"]:
            continue
        elif code in STEPS_ALWAYS_SHOWN or any(figures):
            rows.append({"code": code, "figures": figures, "raw": code in RAW_STEPS})
    return rows


@register.filter
def ways(need: Need) -> list[ScoredWin | None]:
    return [need.tsumo, *need.ron.values()]
