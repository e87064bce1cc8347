"""What cannot have happened in a hand. Anything merely unlikely is let through."""

from scoring.engine.entries import Claim, Hand, Win
from scoring.engine.state import STICK, GameState
from scoring.engine.value import Context
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset


def refuse_if(found: object, code: str, template: str, /, **details: object) -> None:
    if found:
        raise Refusal(code, template, **details)


def check_hand(hand: Hand, state: GameState, rules: Ruleset) -> None:
    _check_riichi_funds(hand, state, rules)
    _check_outcome_in_force(hand, rules)
    _check_tenpai(hand, rules)
    winners = [win.winner for win in hand.wins] or hand.nagashi
    most = 1 if hand.outcome == "tsumo" else rules.max_winners
    refuse_if(
        len(winners) > most and not is_exhaustive_draw(hand, rules),
        "too_many_winners",
        gettext_noop("Too many winners: at most %(most)s can win this hand."),
        most=most,
    )
    refuse_if(
        len(set(winners)) < len(winners) or len({win.discarder for win in hand.wins}) > 1,
        "winners_disagree",
        gettext_noop("Several rons must be by different players, on one player's discard."),
    )
    refuse_if(
        set(hand.dead).intersection([*winners, *hand.tenpai]),
        "dead_hand",
        gettext_noop("A dead hand can neither win nor be tenpai."),
    )
    for win in hand.wins:
        _check_seats(win, tsumo=hand.outcome == "tsumo")


def is_exhaustive_draw(hand: Hand, rules: Ruleset) -> bool:
    return hand.outcome == "draw" or (hand.outcome == "nagashi" and rules.nagashi == "draw")


def riichi_stands(seat: int, state: GameState, rules: Ruleset) -> bool:
    return state.scores[seat] >= STICK or rules.short_riichi == "allowed"


def _check_riichi_funds(hand: Hand, state: GameState, rules: Ruleset) -> None:
    busting = hand.offenders if hand.outcome == "riichi_bust" else ()
    if not all(riichi_stands(seat, state, rules) for seat in hand.riichi if seat not in busting):
        refuse_if(
            rules.short_riichi == "bust",
            "short_riichi",
            gettext_noop("A riichi on under 1,000 busts the player: record it as a riichi bust."),
        )
        message = gettext_noop("A riichi on under 1,000 does not count: leave it out.")
        raise Refusal("void_riichi", message)
    refuse_if(
        any(state.scores[seat] >= STICK for seat in busting),
        "no_riichi_bust",
        gettext_noop("A player with 1,000 or more does not bust by declaring riichi."),
    )


def _check_outcome_in_force(hand: Hand, rules: Ruleset) -> None:
    refuse_if(
        hand.outcome == "riichi_bust" and rules.short_riichi != "bust",
        "no_riichi_bust",
        gettext_noop("Under these rules a riichi never busts a player at once."),
    )
    refuse_if(
        hand.nagashi and rules.nagashi == "none",
        "no_nagashi",
        gettext_noop("These rules have no nagashi mangan."),
    )
    refuse_if(
        hand.abort and hand.abort not in rules.aborts,
        "no_abort",
        gettext_noop("These rules do not have this abortive draw."),
    )
    refuse_if(
        hand.abort == "four_riichi" and len(hand.riichi) < 4,
        "not_four_riichi",
        gettext_noop("A draw by four riichi needs all four players in riichi."),
    )


def _check_tenpai(hand: Hand, rules: Ruleset) -> None:
    refuse_if(
        is_exhaustive_draw(hand, rules)
        and rules.offence_noten_riichi == "chombo"
        and set(hand.riichi).difference(hand.tenpai, hand.dead),
        "noten_riichi",
        gettext_noop(
            "A player in riichi is not marked tenpai. If they were noten, it is a chombo."
        ),
    )


def _check_seats(win: Win, *, tsumo: bool) -> None:
    refuse_if(
        tsumo != (win.discarder is None),
        "discarder",
        gettext_noop("A ron needs the player who dealt in, and a tsumo has none."),
    )
    refuse_if(
        win.winner in (win.discarder, win.liable),
        "pays_self",
        gettext_noop("The winner cannot also be the one who deals in or is liable."),
    )


def check_claim(claim: Claim, context: Context) -> None:
    melds = claim.tiles.melds if claim.tiles else ()
    refuse_if(
        context.riichi and (claim.open or any(meld.kind != "closed_kan" for meld in melds)),
        "open_riichi",
        gettext_noop("An open hand cannot be in riichi."),
    )
    if claim.situation:
        _check_situation(claim, context)
    if claim.bonus.han or (claim.tiles and claim.tiles.alice_flips):
        _check_bonus(claim, context)


def _check_situation(claim: Claim, context: Context) -> None:
    said = set(claim.situation)
    code = "impossible_situation"
    refuse_if(
        "furiten" in said and not context.tsumo,
        "furiten_ron",
        gettext_noop("A player in furiten cannot win by ron. If shown, it is a chombo."),
    )
    refuse_if(
        said & {"ippatsu", "double_riichi"} and not context.riichi,
        code,
        gettext_noop("Ippatsu and double riichi need the winner to be in riichi."),
    )
    refuse_if(
        "ippatsu" in said and not context.rules.ippatsu,
        code,
        gettext_noop("These rules have no ippatsu."),
    )
    refuse_if(
        ("chankan" if context.tsumo else "rinshan") in said,
        code,
        gettext_noop("Rinshan is always a tsumo, and robbing a kan is always a ron."),
    )
    refuse_if(
        {"rinshan", "ippatsu"} <= said,
        code,
        gettext_noop("A kan ends ippatsu, so rinshan and ippatsu cannot go together."),
    )
    refuse_if(
        {"chankan", "last_tile"} <= said,
        code,
        gettext_noop("No kan can be made, or robbed, on the last tile."),
    )
    refuse_if(
        "first_turn" in said
        and (
            said & {"rinshan", "chankan", "last_tile"}
            or context.riichi
            or claim.open
            or (claim.tiles and claim.tiles.melds)
            or (context.dealer and not context.tsumo)
        ),
        code,
        gettext_noop(
            "A first-turn win comes before any call, kan, riichi or discard of one's own."
        ),
    )


def _check_bonus(claim: Claim, context: Context) -> None:
    bonus, code = claim.bonus, "bonus_not_in_force"
    refuse_if(
        bonus.ura and not (context.riichi and context.rules.ura_dora),
        code,
        gettext_noop("Ura dora count only after riichi, under rules that have them."),
    )
    refuse_if(
        bonus.red and not context.reds_count,
        code,
        gettext_noop("Red fives do not count in this hand."),
    )
    refuse_if(
        bonus.red > 3 and context.rules.red_fives,
        "impossible_tiles",
        gettext_noop("There is only one red five in each suit."),
    )
    refuse_if(
        (bonus.alice or (claim.tiles and claim.tiles.alice_flips))
        and not (context.riichi and context.special_rule == "alice"),
        code,
        gettext_noop("Alice counts only after riichi, in a hand whose dice picked it."),
    )
