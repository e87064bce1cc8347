from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournament.scheduler.checks import wind_gap
from tournament.scheduler.history import History
from tournament.scheduler.winds import balance_winds

TABLES = st.lists(st.integers(0, 9), min_size=4, max_size=4, unique=True)


@settings(derandomize=True, deadline=None)
@given(st.lists(TABLES, min_size=1, max_size=30))
def test_any_tables_get_even_winds_wherever_play_stops(tables):
    seated = balance_winds(tables, History.of([]))
    assert list(map(set, seated)) == list(map(set, tables))
    assert all(wind_gap(seated[: end + 1]) <= 1 for end in range(len(seated)))


def test_later_games_make_up_for_an_uneven_past():
    past = [(1, 2, 3, 4)] * 2
    assert wind_gap(past + balance_winds(past * 3, History.of(past))) == 0


def test_a_past_too_uneven_to_mend_is_made_no_worse():
    past = [(1, 2, 3, 4)] * 3
    assert wind_gap(past + balance_winds(past[:1], History.of(past))) == 3
