import asyncio

import pytest

from taikai.live import saves
from taikai.live.channels import Channel, Viewer
from taikai.live.editions import Edition
from taikai.live.messages import Message
from taikai.live.regions import changed_regions
from taikai.live.tickets import Ticket
from taikai.templatetags.live import live


def watched(*viewers):
    channel = Channel(Ticket(1, "http://localhost/", "en"))
    for viewer in viewers:
        channel.add(viewer)
    return channel


def test_a_slow_viewer_gets_one_page_for_all_that_it_missed():
    quick, slow = Viewer("v1"), Viewer("v1")
    channel = watched(quick, slow)
    channel.show(Edition("v1", 1, "first"), {quick, slow})
    for viewer in (quick, slow):
        channel.take_messages(viewer)
    for number in range(2, 50):
        edition = Edition(f"v{number}", number, f"page {number}", Message("page", number))
        channel.show(edition, set())
        assert channel.take_messages(quick) == [edition.patch]
    (message,) = channel.take_messages(slow)
    assert message.plain == b'event: page\nid: v49\ndata: {"main":"page 49"}\n\n'


def test_the_most_watched_page_goes_first_but_not_for_ever():
    crowded, lonely = watched(*(Viewer("") for _ in range(100))), watched(Viewer(""))
    crowded.stale_since = lonely.stale_since = 1
    assert crowded.urgency(2) > lonely.urgency(2)
    crowded.stale_since = 1.999
    assert crowded.urgency(2) < lonely.urgency(2)


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        (live("1", "a") + live("2", "b"), live("1", "a") + live("3", "b"), {"b": "3"}),
        (live(live("1", "卓", 1), "all"), live(live("2", "卓", 1), "all"), {"卓-1": "2"}),
        (live(live("1", "a"), "all"), live("none", "all"), {"all": "none"}),
        (live("1", "a"), live("1", "b"), None),
        ("x" + live("1", "a"), "y" + live("2", "a"), None),
        (live("1", "a") * 2, live("1", "a") + live("2", "a"), None),
    ],
    ids=["one", "nested", "outer", "renamed", "outside", "name used twice"],
)
def test_changed_regions(old, new, changes):
    assert changed_regions(old, new) == changes


@pytest.mark.parametrize(("right_of_way", "order"), [(60, "saved pushed"), (0, "pushed saved")])
def test_pushing_waits_for_a_save_but_not_for_a_long_request(monkeypatch, right_of_way, order):
    monkeypatch.setattr(saves, "RIGHT_OF_WAY_SECONDS", right_of_way)
    under_way, done = saves.Saves(), []

    async def save():
        with under_way.one():
            await asyncio.sleep(0.05)
            done.append("saved")

    async def push():
        await under_way.give_way()
        done.append("pushed")

    async def both():
        await asyncio.gather(save(), push())

    asyncio.run(both())
    assert done == order.split()
