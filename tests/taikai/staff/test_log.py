import pytest

from scoring.actions.corrections import correct_hand
from scoring.actions.marks import mark_hand
from scoring.actions.rescoring import rescore_games
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from taikai.staff.describing import describe_entry
from tests.cast import STAFF, at, enter, ron
from tournament.actions.attendance import set_attendances
from tournament.actions.events import set_rules

BY = {"actor": STAFF, "now": at(2, 21)}


def facts(client, **filters):
    rows = client.get("/e/test-cup/staff/games/log/", filters).context["rows"]
    return [[tuple(fact) for fact in facts] for _, facts in rows]


def test_a_correction_shows_who_when_why_before_and_after(staff_client, game):
    enter(game, ron(1, 2))
    correct_hand(game, 1, ron(1, 3, 2), reason="Misheard", **BY)
    page = staff_client.get("/e/test-cup/staff/games/log/", {"game": 1, "kind": "notable"})
    assert len(page.context["rows"]) == 1
    for shown in (
        "staff · ",
        "10 Jan 2027 21:00:00",
        "Misheard",
        "<del>Ron · Player 02 ← Player 03 1 han 30 fu</del>",
        "<ins>Ron · Player 02 ← Player 04 2 han 30 fu</ins>",
    ):
        assert shown in page.text


def test_an_old_entry_names_the_players_who_were_seated_then(staff_client, game):
    mark_hand(game, {"riichi": [0]}, after="", **BY)
    correct_seats(game, list(game.seats.values_list("player", flat=True))[::-1], **BY)
    assert facts(staff_client, kind="marked") == [[("Riichi", "", "Player 01")]]


def test_times_settings_and_codes_are_put_into_words(staff_client, event, game):
    set_attendances(event, [event.players.last().pk], "resting", **BY)
    correct_start(game, at(2, 16), **BY)
    set_rules(event, event.ruleset.overridden({"kiriage": False}), **BY)
    rescore_games(event, **BY)
    rescored, rules, start, attendance = facts(staff_client)[:4]
    assert attendance == [("Player 16", "Present", "Resting")]
    assert ("Start time", "2027-01-09 23:00:00", "2027-01-10 16:00:00") in start
    [(title, *answers)] = rules
    assert answers == ["Yes", "No"]
    assert ("Rules", f"{title}: Yes", f"{title}: No") in rescored


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        (
            {
                "outcome": "tsumo",
                "wins": [{"winner": 0, "yakuman": 2, "liable": 1}],
                "dice": 9,
                "reroll": 5,
            },
            "Tsumo · A Yakuman ×2 (Pao: B) · Dice: 9 → 5",
        ),
        (
            {
                "outcome": "tsumo",
                "wins": [{"winner": 3, "called": [1000, 2000], "bonus": {"red": 1}}],
                "stop": True,
            },
            "Tsumo · D 1,000-2,000 (Red fives 1) · Last dealer's stop",
        ),
        ({"outcome": "draw", "tenpai": [0, 2]}, "Exhaustive draw · Tenpai: A, C"),
        (
            {"outcome": "checkpoint", "scores": [25000] * 4, "round": 4},
            "Checkpoint · South 1 0 honba 0 sticks · 25,000 / 25,000 / 25,000 / 25,000",
        ),
    ],
)
def test_an_entry_in_words(entry, text):
    assert describe_entry(entry, "ABCD") == text


def test_a_change_of_an_unknown_shape_is_shown_as_it_is(staff_client, event, game):
    event.changes.filter(kind="games_started").update(after={"entry": "?"})
    assert facts(staff_client)[0] == [("", "", '{"entry": "?"}')]
