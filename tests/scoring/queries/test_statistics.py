import pytest

from scoring.actions.status import void_game
from scoring.queries.counted import appearances_of
from scoring.queries.honours import honours, yakuman_gallery
from scoring.queries.statistics import Rivalry, event_statistics, player_statistics, rivalries
from scoring.queries.tally import Tally
from tests.cast import NIGHT, STAFF, at, enter, make_event, play_paper_game, ron, start_game
from tournament.audience import Audience

DRAGONS = {"concealed": "555666777z345p88m", "winning_tile": "3p", "dora_indicators": ["7m"]}
PLAIN = {"concealed": "234m567p23488s678s", "winning_tile": "2s", "dora_indicators": ["1m"]}


def by_tiles(winner, loser, tiles):
    return {"outcome": "ron", "wins": [{"winner": winner, "from": loser, "tiles": tiles}]}


@pytest.fixture
def audience(event):
    """One game by hand, in which West comes from behind and busts South, and one on paper."""
    enter(
        start_game(event),
        ron(0, 2, 3, 30, riichi=[0]),
        {"outcome": "chombo", "offenders": [3]},
        {"outcome": "draw", "tenpai": [0]},
        {"outcome": "tsumo", "wins": [{"winner": 0, "han": 5}]},
        by_tiles(3, 0, PLAIN),
        by_tiles(2, 1, DRAGONS),
    )
    play_paper_game(event, now=at(2, 17))
    return Audience.public(event)


def test_rates_count_hands_and_leave_out_paper_games_and_chombos(audience):
    rows = {row.standing.name[-2:]: row for row in player_statistics(audience)}
    assert rows["01"].tally == Tally(1, 5, 2, 1, 17800, 1, 3900, 1, 0)
    assert rows["02"].tally == Tally(games=1, hands=5, deal_ins=1, lost=32000, busts=1)
    first = rows["01"].tally
    assert (first.win_rate, first.tsumo_rate, first.average_win) == (0.4, 0.5, 8900)
    assert (first.deal_in_rate, first.riichi_rate, first.average_loss) == (0.2, 0.2, 3900)
    assert (rows["02"].tally.bust_rate, rows["16"].tally.win_rate) == (1, None)
    assert [(each.games, each.points) for each in rows["01"].windows][2:] == [(1, 840), (0, 0)]
    totals = event_statistics(audience)
    assert (totals.games, totals.paper_games, totals.hands, totals.tally.wins) == (2, 1, 5, 4)
    assert dict(totals.yaku) == {"pinfu": 1, "tanyao": 1, "daisangen": 1}


def test_awards_name_everyone_who_shares_them(audience):
    found = {
        each.code: (each.figure, [holder.name[-2:] for holder in each.holders])
        for each in honours(audience)
    }
    assert found == {
        "biggest_hand": (32000, ["03"]),
        "highest_score": (49900, ["03"]),
        "best_comeback": (32800, ["03"]),
        "longest_dealer_run": (3, ["01"]),
        "fewest_deal_ins": (0, ["04"]),
        "best_win_rate": (0.4, ["01"]),
        "most_firsts": (1, ["01", "03"]),
        "most_riichi": (1, ["01"]),
    }


def test_the_gallery_links_a_yakuman_to_its_hand_until_the_game_is_void(audience, event):
    (found,) = yakuman_gallery(audience)
    assert (found.name, found.discarder, found.noted.hand) == ("Player 03", "Player 02", 6)
    void_game(event.games.first(), reason="wrong tiles", actor=STAFF, now=NIGHT)
    assert yakuman_gallery(audience) == []
    assert [each.code for each in honours(audience)] == ["highest_score", "most_firsts"]


def test_head_to_head_counts_places_points_and_deal_ins(audience, event):
    first, _, third, *_ = event.players.all()
    found = rivalries(appearances_of(audience, first.pk))[third.pk]
    assert found == Rivalry(games=2, above=1, below=1, points=found.points, won_from=1)
    results = event.results.current()
    assert found.points == sum(
        row.points * {first.pk: 1, third.pk: -1}.get(row.player_id, 0) for row in results
    )


def test_two_winners_on_one_tile_are_one_deal_in(db):
    event = make_event(preset="sendai")
    both = {"outcome": "ron", "wins": ron(1, 0)["wins"] + ron(2, 0, 2)["wins"]}
    enter(start_game(event), both, {"outcome": "finish"})
    tally = event_statistics(Audience.public(event)).tally
    assert (tally.wins, tally.deal_ins, tally.lost) == (2, 1, 3000)


def test_a_substitutes_play_is_not_the_players(audience, event):
    event.games.first().seats.filter(wind=2).update(substitute="Stand-in")
    rows = {row.standing.name[-2:]: row for row in player_statistics(audience)}
    assert (rows["03"].standing.games, rows["03"].tally) == (2, Tally())
