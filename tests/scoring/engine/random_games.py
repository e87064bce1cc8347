"""Random rule sets, and random games played under them from their legal choices."""

from contextlib import suppress
from random import Random

from scoring.engine import Terms, legal_choices, opening, parse_entry, play
from tournament.refusal import Refusal
from tournament.rules import PRESETS, SETTINGS


def random_terms(rng: Random):
    rules = rng.choice(list(PRESETS.values())).rules
    for setting in rng.sample(list(SETTINGS.values()), 30):
        with suppress(Refusal):  # a contradiction
            rules = rules.overridden({setting.name: _value(rng, setting)})
    return Terms(rules, rng.choice((1, 1, 2, 4)), rng.random() < 0.4)


def _value(rng, setting):
    if setting.kind == "number":
        return rng.randrange(setting.minimum, setting.maximum // 4 + 1, setting.step)
    if setting.kind == "uma":
        second, first = sorted(rng.sample(range(40), 2))
        return [first, second, -second, -first]
    if setting.kind == "choices":
        return [choice for choice in setting.choices if rng.random() < 0.5]
    return rng.choice(list(setting.choices) or [False, True])


def random_game(rng: Random, terms):
    """The steps of a whole game."""
    choices, state, steps = legal_choices(terms), opening(terms), []
    while not state.finished:
        with suppress(Refusal):
            steps.append(play(state, parse_entry(_hand(rng, choices)), terms))
            state = steps[-1].after
    return steps


def _some(rng, chance):
    return [seat for seat in range(4) if rng.random() < chance]


def _hand(rng, choices):
    outcome = rng.choice([*choices["outcomes"], "ron", "ron", "ron", "tsumo", "draw"])
    hand = {"outcome": outcome, "riichi": _some(rng, 0.2), "fines": _some(rng, 0.03)}
    if choices["special_rules"]:
        hand["dice"] = rng.randint(2, 12)
        if choices["dice"].get(str(hand["dice"])) == "wareme":
            hand["reroll"] = rng.randint(2, 12)
    first, *rest = rng.sample(range(4), 4)
    if outcome == "ron":
        winners = rest[: rng.randint(1, choices["max_winners"])]
        hand["wins"] = [_win(rng, choices, "ron", seat) | {"from": first} for seat in winners]
    elif outcome == "tsumo":
        hand["wins"] = [_win(rng, choices, "tsumo", first)]
    elif outcome == "abort":
        hand["abort"] = rng.choice(choices["aborts"])
    elif outcome in ("draw", "nagashi"):
        hand |= {"tenpai": _some(rng, 0.6), "nagashi": [first] * (outcome == "nagashi")}
    else:
        hand["offenders"] = rest[: rng.randint(1, 2)]
    return hand


def _win(rng, choices, outcome, seat):
    values = choices["values"][outcome]
    value = rng.choice(values if rng.random() < 0.3 else values[:12])
    win = {"winner": seat, **{key: value[key] for key in ("han", "fu", "yakuman")}}
    win["bonus"] = {rng.choice(choices["bonus"]): rng.choice((0, 0, 1, 3))}
    return win | ({"liable": rng.randrange(4)} if value["yakuman"] and rng.random() < 0.5 else {})
