import pytest
import time_machine
from django.core.cache import cache

from tests.cast import NIGHT

PASSWORD = "three bamboo 3s"


def new_account(username, password=PASSWORD):
    return {"username": username, "password1": password, "password2": password}


@pytest.fixture(autouse=True)
def clock():
    """Stopped, so that no test straddles two periods of a rate limit."""
    cache.clear()
    with time_machine.travel(NIGHT, tick=False) as traveller:
        yield traveller
