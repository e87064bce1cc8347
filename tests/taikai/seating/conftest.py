import pytest
import time_machine

from tests.cast import NIGHT
from tests.tournament.seating.conftest import short_search  # noqa: F401


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NIGHT, tick=False) as traveller:
        yield traveller
