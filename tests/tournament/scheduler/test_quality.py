from tournament.scheduler.quality import PlayerQuality, Quality
from tournament.scheduler.rounds import Round

ROUNDS = [
    Round(((1, 2, 3, 4),), (5, 6, 7)),
    Round(((1, 5, 2, 6),), (3, 4, 7)),
    Round(((1, 3, 6, 2),), (4, 5, 7)),
]


def test_the_summary_of_a_small_event():
    quality = Quality.of(ROUNDS, teams={1: 9, 3: 9, 2: 8, 7: 8})
    assert (quality.repeats, quality.most_meetings, quality.team_meetings) == (6, 3, 2)
    assert (quality.wind_spread, quality.bye_spread) == (3, 3)
    assert quality.repeated_pairs[0] == ((1, 2), 3)
    assert len(quality.repeated_pairs) == 5
    assert (quality.history.met(6, 2), quality.history.met(4, 5)) == (2, 0)


def test_each_player_has_a_row_even_without_a_game():
    first, *_, last = Quality.of(ROUNDS).players
    assert first == PlayerQuality(1, games=3, byes=0, winds=(3, 0, 0, 0), opponents=5)
    assert first.repeats == 4
    assert last == PlayerQuality(7, games=0, byes=3, winds=(0, 0, 0, 0), opponents=0)


def test_nothing_played_is_all_zeros():
    quality = Quality.of([])
    assert quality.repeats == quality.most_meetings == quality.wind_spread == 0
    assert quality.bye_spread == 0
