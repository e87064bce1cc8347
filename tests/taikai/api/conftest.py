import pytest
import time_machine

from tests.cast import NIGHT
from tests.taikai.api.caller import Caller


@pytest.fixture(autouse=True)
def night():
    with time_machine.travel(NIGHT) as clock:
        yield clock


@pytest.fixture
def anyone(db):
    return Caller()


@pytest.fixture
def as_staff(staff):
    return Caller.of(staff, "staff")


@pytest.fixture
def as_organiser(organiser, event):
    return Caller.of(organiser, "organiser")


@pytest.fixture
def ids(event):
    return list(event.players.values_list("pk", flat=True))
