import pytest

from scoring.actions.closing import close_event, mark_prize_paid
from scoring.actions.corrections import correct_hand
from scoring.actions.stakes import set_stakes
from scoring.actions.status import void_game
from scoring.engine.stakes import Bet
from scoring.models import Stake
from scoring.queries.prizes import prize_table
from scoring.queries.stakes import ledger
from scoring.queries.standings import standings
from tests.cast import NIGHT, STAFF, at, paper, play_paper_game, refused
from tournament.actions.prizes import set_prizes
from tournament.audience import Audience

BY = {"actor": STAFF, "now": NIGHT}


def balances(event):
    return list(ledger(Audience.staff(event)).balances.values())


def test_tied_players_share_and_the_odd_gil_is_unawarded(event):
    set_prizes(event, [40_000, 30_000, 20_002], **BY)
    for start in 0, 4, 8:
        play_paper_game(event, players=event.players.all()[start : start + 4])
    table = prize_table(event)
    assert [(row.place, row.prize, shared) for row, shared, _ in table.winners] == [
        (1, 30_000, True)
    ] * 3
    assert table.unawarded == 2


def test_only_a_closed_events_winner_can_be_marked_paid(event):
    play_paper_game(event)
    winner, *_, fourth = event.players.all()[:4]
    with refused("no_prize"):
        mark_prize_paid(event, winner.pk, paid=True, **BY)
    close_event(event, **BY)
    with refused("no_prize"):
        mark_prize_paid(event, fourth.pk, paid=True, **BY)
    mark_prize_paid(event, winner.pk, paid=True, **BY)
    mark_prize_paid(event, winner.pk, paid=True, actor=STAFF, now=at(2, 23))
    assert [each.paid_at for each in prize_table(event).winners] == [NIGHT, None, None]
    mark_prize_paid(event, winner.pk, paid=False, **BY)
    assert prize_table(event).winners[0].paid_at is None


def test_stakes_follow_the_multiplier_and_corrections_and_leave_the_standings(event):
    game = play_paper_game(event, now=at(2, 17))
    first, second = (player.pk for player in event.players.all()[:2])
    before = standings(Audience.staff(event))
    set_stakes(game, rate=50, bets=[Bet((first, second), 1000)], **BY)
    assert balances(event) == [5200, -600, -1500, -3100]
    assert standings(Audience.staff(event)) == before
    correct_hand(game, 1, paper(29500, 40600, 20400, 9500), **BY)
    assert balances(event) == [-600, 5200, -1500, -3100]
    void_game(game, reason="a trial", **BY)
    assert balances(event) == []


def test_no_rate_and_no_bets_removes_the_stakes(event):
    game = play_paper_game(event)
    pair = tuple(player.pk for player in event.players.all()[:2])
    set_stakes(game, rate=50, **BY)
    set_stakes(game, rate=0, bets=[Bet(pair, 0)], **BY)
    assert (Stake.objects.count(), balances(event)) == (0, [])


@pytest.mark.parametrize(
    ("rate", "pairs", "code"),
    [
        (-1, [], "bad_amount"),
        (0, [(0, 0)], "bad_bet"),
        (0, [(0, 9)], "bad_bet"),
        (0, [(0, 1), (1, 0)], "repeated_bet"),
    ],
)
def test_impossible_stakes_are_refused(event, rate, pairs, code):
    game, players = play_paper_game(event), list(event.players.all())
    bets = [Bet((players[one].pk, players[other].pk), 100) for one, other in pairs]
    with refused(code):
        set_stakes(game, rate=rate, bets=bets, **BY)
