from dataclasses import replace
from datetime import date, datetime

import pytest

from scoring.actions.paper import record_paper_game
from scoring.actions.status import void_game
from taikai.exchange.sheets import dates
from taikai.exchange.sheets.results import Reading, import_sheet, plan_results
from taikai.operations.verify import differences
from tests.cast import at, refused
from tests.taikai.exchange.conftest import BY, NOW, problems, read, workbook
from tournament.actions.players import add_players

NAMES = ["Ann", "Bo", "Cy", "Dee"]
SCORES = [41000, 30500, 29400, -900]
GAME = "Ann,Bo,Cy,Dee,41000,30500,29400,-900"
OTHER = "Bo,Cy,Dee,Ann,25000,20000,35000,20000"
WRITTEN_AS = {
    "bare": GAME,
    "paired": "東家,点数,南家,点数,西家,点数,北家,点数\nAnn,41000,Bo,30500,Cy,29400,Dee,▲900",
    "scores first": "41000,Ann,30500,Bo,29400,Cy,-900,Dee",
    "seats out of order": "N,E,S,W,Score N,Score E,Score S,Score W\n"
    "Dee,Ann,Bo,Cy,-900,41000,30500,29400",
    "among other numbers": "20260613,7,Ann,41000,1,51,Bo,30500,2,10,Cy,29400,3,-10,Dee,-900,4,-51",
    "headed as points": f"Venue,P1,P2,P3,P4,Points 1,Points 2,Points 3,Points 4\nHall,{GAME}",
    "thousands": "Ann,Bo,Cy,Dee,41,30.5,29.4,-0.9",
    "hundreds": "Ann,Bo,Cy,Dee,410,305,294,-9",
    "european thousands": "Ann;Bo;Cy;Dee;41,0;30,5;29,4;-0,9",
    "european grouping": "Ann;Bo;Cy;Dee;41.000;30.500;29.400;900-",
    "accounts": 'Ann,Bo,Cy,Dee,"41,000","30,500",2.9400E+04,(900)',
    "full width": "Ann、Bo、Cy、Dee、４１０００、３０５００点、２９４００、－９００",
    "chat": "Ann 41,000 Bo 30,500　Cy 29,400 Dee -900",
    "title, blanks and total": f"League 2026\n\nE,S,W,N,a,b,c,d\n{GAME}\n,,,,0,0,0,0\nTotal,,,,1,2",
    "xlsx": workbook([["成績"], [*NAMES, 41.0, 30.5, 29.4 + 1e-14, -0.9]]),
}


def plan_of(event, sheet, **reading):
    return plan_results(event, *read(event, sheet), Reading(**reading), NOW)


def imported(event, sheet, **reading):
    return len(import_sheet(event, *read(event, sheet), Reading(**reading), **BY).new)


def starts(event, plan):
    assert problems(plan) == []
    return [f"{game.started_at.astimezone(event.zone):%F %H:%M}" for game in plan.new]


@pytest.mark.parametrize("form", WRITTEN_AS)
def test_a_game_reads_the_same_however_it_was_written(club, form):
    plan = plan_of(club, WRITTEN_AS[form])
    assert problems(plan) == []
    assert [(game.names, game.scores) for game in plan.new] == [(NAMES, SCORES)]


def test_an_imported_game_is_what_a_paper_game_would_be(club):
    header = "E,S,W,N,a,b,c,d,Chips E,Chips S,Chips W,Chips N"
    assert imported(club, f"{header}\n{GAME},3,,-1,-2") == 1
    players = list(club.players.values_list("pk", flat=True))
    record_paper_game(club, players, SCORES, chips=[3, 0, -1, -2], started_at=NOW, **BY)
    first, second = (
        list(game.results.order_by("wind").values_list("player", "place", "points", "chips"))
        for game in club.games.all()
    )
    assert first == second
    assert [row[2:] for row in first] == [(520, 3), (100, 0), (-110, -1), (-510, -2)]
    assert differences(club.games.first()) == []


def test_each_bad_row_is_named_and_nothing_is_saved(club):
    rows = [
        "Ann,Bo,Cy,Dee,41000,30500,29400,900",
        GAME,
        "Ann,ANN,Cy,Dee,41000,30500,29400,-900",
        "Ann,Bo,Cy,,41000,30500,29400,-900",
        "Ann,Bo,Cy,Dee,41000,30500,lots,-900",
        "Ann,Bo,Cy,Dee,41000,30550,29350,-900",
        "Ann,Bo,Cy,Dee,41000,30500,29400,",
    ]
    codes = ["not_four", "empty_name", "not_a_number", "bad_score", "no_score"]
    assert problems(plan_of(club, "\n".join(rows))) == [(1, "wrong_total"), *enumerate(codes, 3)]
    with refused("bad_rows"):
        imported(club, "\n".join(rows))
    assert not club.players.exists()


def test_points_are_not_taken_for_raw_scores(club):
    assert problems(plan_of(club, "Ann,Bo,Cy,Dee,52,10,-11,-51")) == [(None, "not_raw_scores")]


@pytest.mark.parametrize(
    ("extra", "code"), [("chips_0", "missing_columns"), ("score_0", "repeated_columns")]
)
def test_a_mapping_must_be_whole(club, extra, code):
    rows, layout = read(club, GAME)
    layout = replace(layout, roles=[*layout.roles, extra])
    assert problems(plan_results(club, rows, layout, Reading(), NOW)) == [(None, code)]


def test_unknown_players_are_listed_or_refused(club):
    add_players(club, ["ＡＮＮ", "Bo", "Cy"], **BY)
    assert plan_of(club, GAME).new_names == ["Dee"]
    assert problems(plan_of(club, GAME, add_players=False)) == [(1, "unknown_player")]
    club.players.filter(name="Bo").update(attendance="waitlisted")
    assert problems(plan_of(club, GAME)) == [(1, "unknown_player")]


def test_the_sheets_own_points_are_compared_but_do_not_count(club):
    header = "E,S,W,N,Scr-E,Scr-S,Scr-W,Scr-N,Pts-E,Pts-S,Pts-W,Pts-N"
    plan = plan_of(club, f"{header}\n{GAME},52,10,-11,-51\n{GAME},61,10.5,-20.6,-50.9")
    assert [(game.row.number, game.points) for game in plan.differing] == [
        (3, [520, 100, -110, -510])
    ]


class TestRepeats:
    def test_twice_adds_nothing_but_identical_games_both_count(self, club):
        assert imported(club, f"{GAME}\n{GAME}") == 2
        assert imported(club, f"{GAME}\n{GAME}") == 0
        assert imported(club, f"{OTHER}\n{GAME}\n{GAME}\n{GAME}") == 2

    def test_a_voided_game_does_not_come_back(self, club):
        imported(club, GAME)
        void_game(club.games.get(), reason="A slip", **BY)
        assert imported(club, GAME) == 0

    def test_the_same_scores_on_another_day_are_another_game(self, club):
        assert imported(club, f"2026-06-13,{GAME}") == 1
        assert imported(club, f"2026-06-13,{GAME}\n2026-06-14,{GAME}") == 1
        assert imported(club, f"{GAME}\n{GAME}") == 0

    def test_the_number_of_queries_does_not_follow_the_rows(
        self, club, django_assert_max_num_queries
    ):
        with django_assert_max_num_queries(35):
            assert imported(club, f"{GAME}\n" * 60) == 60


class TestDates:
    @pytest.mark.parametrize(
        "cell",
        [
            *(
                "2026-06-13",
                "2026/6/13(土)",
                "２０２６年６月１３日",
                "26年6月13日",
                "令和8年6月13日",
            ),
            *("R8.6.13", "20260613", "46186", "13.06.2026", "6/13/2026", "13-Jun-26"),
            *("Saturday, June 13th, 2026", "2026-06-13T19:30:00+09:00"),
        ],
    )
    def test_a_date_that_can_only_mean_one_day(self, cell):
        [order] = dates.fitting_orders([cell], NOW.date())
        assert dates.read_day(cell, order) == date(2026, 6, 13)

    @pytest.mark.parametrize(
        ("cells", "start"),
        [
            ("2026-06-13 7:05 PM", "2026-06-13 19:05"),
            ("2026-06-13,午後7時5分", "2026-06-13 19:05"),
            ("2026-06-13,25:30", "2026-06-14 01:30"),
            ("2026-06-13T10:05:00Z", "2026-06-13 19:05"),
            ("19:05", "2027-01-09 19:05"),
        ],
    )
    def test_times(self, club, cells, start):
        assert starts(club, plan_of(club, f"{cells},{GAME}")) == [start]

    def test_a_workbooks_own_dates(self, club):
        sheet = workbook([[datetime(2026, 6, 3, 19, 5), *NAMES, *SCORES]])  # noqa: DTZ001
        assert starts(club, plan_of(club, sheet)) == ["2026-06-03 19:05"]

    @pytest.mark.parametrize("cell", ["03/04/2025", "26-06-13"])
    def test_an_ambiguous_date_is_asked_about(self, club, cell):
        assert problems(plan_of(club, f"{cell},{GAME}")) == [(None, "ambiguous_dates")]

    def test_the_answer_or_another_row_settles_it(self, club):
        plan = plan_of(club, f"03/04/2025,{GAME}", date_order="mdy")
        assert starts(club, plan) == ["2025-03-04 00:00"]
        plan = plan_of(club, f"26-06-13,{GAME}\n24-03-31,{GAME}")  # 2031 has not come
        assert starts(club, plan) == ["2024-03-31 00:00", "2026-06-13 00:00"]
        assert "“26-06-13” is June 13, 2026" in plan.notes[0]

    @pytest.mark.parametrize(
        ("cells", "code"),
        [
            ("2026-02-30,", "bad_date"),
            ("6月13日,", "bad_date"),
            ("2026-06-13,99:00", "bad_date"),
            ("2026-06-13,7ish", "bad_date"),
            ("2028-01-01,", "start_in_future"),
        ],
    )
    def test_a_bad_date_names_its_row(self, club, cells, code):
        sheet = f"Date,Time,E,S,W,N\n2026-01-01,19:00,{GAME}\n{cells},{GAME}"
        assert problems(plan_of(club, sheet)) == [(3, code)]

    def test_newest_first_with_unknown_dates(self, club):
        days = ["2026-06-13", "2026-06-13", "Unknown", "2026-06-07", "2026-05-30"]
        plan = plan_of(club, "\n".join(f"{day},{GAME}" for day in days))
        assert [game.row.number for game in plan.new] == [5, 4, 3, 2, 1]
        assert starts(club, plan)[2] == "2026-06-13 00:00"

    @pytest.mark.parametrize(("numbers", "rows"), [("987", [3, 2, 1]), ("789", [1, 2, 3])])
    def test_without_dates_the_games_numbers_give_the_order(self, club, numbers, rows):
        plan = plan_of(club, "\n".join(f"{number},{GAME}" for number in numbers))
        assert [game.row.number for game in plan.new] == rows


class TestTimetable:
    def test_a_time_finds_its_day_and_its_regulation(self, event):
        imported(event, f"23:00,{GAME}\n17:00,{OTHER}")
        assert list(event.games.values_list("started_at", "multiplier")) == [
            (at(1, 23), 1),
            (at(2, 17), 2),
        ]

    def test_a_row_without_a_time_needs_one_given(self, event):
        assert problems(plan_of(event, GAME)) == [(1, "no_start")]
        assert starts(event, plan_of(event, GAME, start=at(2, 21))) == ["2027-01-10 21:00"]

    def test_a_start_outside_it_is_refused(self, event):
        assert problems(plan_of(event, f"2027-01-09 21:00,{GAME}")) == [(1, "before_opening")]
