import signal

import pytest

from tests.services import cluster, laptop, postgres_server, redis_server  # noqa: F401
from tests.taikai.live.changes import BOARD
from tests.taikai.live.viewers import Stream, request

pytestmark = pytest.mark.services


def with_test_pages(installation):
    installation.env["DJANGO_SETTINGS_MODULE"] = "tests.taikai.live.settings"
    installation.seed(games=1)
    return installation


def test_a_hand_reaches_a_viewer_on_another_process_with_or_without_redis(cluster, redis_server):  # noqa: F811
    saving, watching = with_test_pages(cluster).serve(), cluster.serve()
    stream = Stream.of_page(watching.port, BOARD)
    for honba, disturb in enumerate([lambda: None, redis_server.kill, redis_server.start], 1):
        disturb()
        assert request(saving.port, "/draw/", "POST").read() == b"saved"
        assert stream.next_change().data == {"regions": {"honba": str(honba)}}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_a_server_with_open_streams_stops_cleanly(laptop, number):  # noqa: F811
    server = with_test_pages(laptop).serve()
    streams = [Stream.of_page(server.port, BOARD) for _ in range(5)]
    server.stop_signal = number
    server.stop()
    assert [stream.next_change() for stream in streams] == [None] * 5
    assert "ERROR" not in server.log
