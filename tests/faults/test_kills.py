import random
import time

import pytest

from tests.faults.hall import Hall


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.soak)])
def test_a_killed_server_loses_and_doubles_nothing(laptop, kills):
    hall = Hall(laptop, games=16 + kills)
    moments = random.Random(kills)
    with hall.playing(hall.add_phones(4)):
        for _ in range(kills):
            hall.wait_for_hands(6)
            time.sleep(moments.uniform(0, 0.03))
            hall.server.kill()
            hall.server.start()
    assert hall.troubles()["no answer"] >= kills
    hall.audit(f"{kills} kills")
