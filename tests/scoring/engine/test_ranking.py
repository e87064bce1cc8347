from scoring.engine.ranking import Career, Played, RankingRules, rank


def career(name, *points, place=2, stage=0, **extra):
    games = [Played(stage, each, place, 25000 + each, 1) for each in points]
    return Career(ord(name), name, games=games, **extra)


def table(*careers, **rules):
    return [(row.place, row.name, row.measure) for row in rank(careers, RankingRules(**rules))]


def test_ties_share_their_prizes_in_whole_gil():
    tied = [career("a", 90), career("b", 50), career("c", 50), career("d", 50), career("e", 1)]
    rows = rank(tied, RankingRules(prizes=[40000, 30000, 20000]))
    assert [row.place for row in rows] == [1, 2, 2, 2, 5]
    assert [row.prize for row in rows] == [40000, 16666, 16666, 16666, 0]


def test_a_player_without_a_game_has_no_place_or_prize():
    rows = rank([career("a"), career("b", -310)], RankingRules(prizes=[3, 2], minimum_games=0))
    assert [(row.place, row.name, row.prize) for row in rows] == [(1, "b", 3), (None, "a", 0)]


def test_penalties_count():
    fined = career("a", 100, adjustments=[(0, -200)])
    assert table(fined, career("b", 0)) == [(1, "b", 0), (2, "a", -100)]


def test_average_is_compared_exactly_and_needs_the_minimum_of_games():
    players = career("a", 10, 10), career("b", 10, 10, 11), career("c", 500)
    assert table(*players, method="average", minimum_games=2) == [
        (1, "b", 10),
        (2, "a", 10),
        (None, "c", 500),
    ]


def test_best_run_takes_consecutive_games():
    players = career("a", 90, -50, 90), career("b", -300, 30, 30), career("c", 99)
    assert table(*players, method="best_run", run_length=2) == [
        (1, "b", 60),
        (2, "a", 40),
        (None, "c", 99),
    ]


def test_each_tie_break_parts_equal_totals():
    steady, winner = career("a", 20, 20), career("b", 100, -70, 10, place=1)
    for name in ("firsts", "average_place", "raw_score", "best_game"):
        assert table(steady, winner, tie_breaks=[name]) == [(1, "b", 40), (2, "a", 40)]


def test_finalists_carry_what_the_cut_says_and_rank_first():
    for carry, total in (("all", -35), ("half", -22), ("none", -10)):
        finalist = career("a", -25, carries=[carry]).after(Played(1, -10, 2, 24000, 0))
        assert table(career("b", 900), finalist) == [(1, "a", total), (2, "b", 900)]
    assert table(finalist, method="average") == [(1, "a", -10)]


def test_games_that_a_cut_wiped_out_make_no_run():
    finalist = career("a", 500, 500, carries=["none"], adjustments=[(0, -200), (1, -1)])
    finalist = finalist.after(Played(1, -10, 2, 24000, 0))
    assert table(finalist, method="best_run", run_length=2) == [(1, "a", -11)]


def test_the_average_place_needs_a_game():
    played = career("a", 10).after(Played(0, 400, 1, 40000, 0))
    rows = rank([played, career("b")], RankingRules())
    assert [row.average_place for row in rows] == [1.5, None]
