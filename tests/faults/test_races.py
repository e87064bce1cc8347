from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.faults.hall import Hall

WRITERS = 16
BOUT = 64  # hands on one game, well under the number that it may hold for review


@pytest.mark.parametrize("hands", [BOUT, pytest.param(5 * BOUT, marks=pytest.mark.soak)])
@pytest.mark.parametrize(("site_name", "workers"), [("laptop", 1), ("cluster", 2)])
def test_sixteen_writers_race_with_no_server_error(request, site_name, workers, hands):
    site = request.getfixturevalue(site_name)
    hall = Hall(site, "--workers", workers, games=WRITERS * (2 + hands // 100))

    with hall.playing(hall.add_phones(WRITERS)):
        hall.wait_for_hands(hands)
    assert {hand.answer["status"] for hand in hall.answered()} == {"saved"}

    for bout in range(hands // BOUT):
        with hall.playing(rivals := hall.add_phones(WRITERS, hall.games[-1 - bout :: -1])):
            hall.wait_for_hands(BOUT)

    # One hand under one key, from all of them at once.
    rivals[0].position = None
    rivals[0].hands.append(hand := rivals[0].next_hand())
    copies = [hand, *(copy(hand) for _ in rivals[1:])]
    with ThreadPoolExecutor(WRITERS) as pool:
        list(pool.map(lambda phone, each: phone.send(each), rivals, copies))
    assert {each.answer["entry_key"] for each in copies} == {hand.key}

    assert not hall.troubles()
    assert hall.audit(f"{WRITERS} writers, {site_name}")["conflict"] > 0
