import pytest

from scoring.actions.closing import close_event, reopen_event
from scoring.actions.corrections import correct_hand
from scoring.preview import preview
from scoring.queries.standings import standings
from tests.cast import NIGHT, STAFF, paper, play_paper_game, refused, start_game
from tournament.audience import Audience

BY = {"actor": STAFF, "now": NIGHT}


def leader(audience):
    return standings(audience)[0].name, standings(audience)[0].points


def test_a_freeze_hides_later_games_and_later_corrections(event):
    game = play_paper_game(event)
    event.frozen_in = event.version
    event.save()
    correct_hand(game, 1, paper(9500, 29500, 20400, 40600), **BY)
    play_paper_game(event, 9500, 29500, 20400, 40600)
    assert leader(Audience.public(event)) == ("Player 01", 420)
    assert leader(Audience.staff(event)) == ("Player 04", 840)


@pytest.mark.django_db(transaction=True)
def test_standings_are_remembered_but_never_from_a_preview(event, django_assert_num_queries):
    game = play_paper_game(event)
    preview(event, lambda: correct_hand(game, 1, paper(9500, 29500, 20400, 40600), **BY))
    correct_hand(game, 1, paper(29500, 40600, 20400, 9500), **BY)
    assert leader(Audience.staff(event)) == ("Player 02", 420)
    with django_assert_num_queries(0):
        standings(Audience.staff(event))


def test_closing_awards_the_prizes_and_ends_all_changes(event):
    play_paper_game(event)
    awards = close_event(event, **BY)
    assert [(award.player.name, award.amount) for award in awards] == [
        ("Player 01", 40000),
        ("Player 02", 30000),
        ("Player 03", 20000),
    ]
    with refused("event_closed"):
        start_game(event)


def test_closing_waits_for_open_games(event):
    start_game(event)
    with refused("games_unsettled"):
        close_event(event, **BY)


def test_reopening_needs_a_reason_and_keeps_what_was_paid(event):
    play_paper_game(event)
    with refused("event_open"):
        reopen_event(event, reason="too soon", **BY)
    close_event(event, **BY)
    event.awards.filter(place=1).update(paid_at=NIGHT)
    with refused("reason_required"):
        reopen_event(event, reason=" ", **BY)
    reopen_event(event, reason="a sheet turned up", **BY)
    assert [award.paid_at for award in close_event(event, **BY)] == [NIGHT, None, None]
