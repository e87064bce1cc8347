import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from scoring.actions.corrections import correct_hand
from taikai.operations.snapshots import snapshots
from tests.cast import NIGHT, STAFF, enter, make_event, play_paper_game, refused, ron, start_game
from tests.conftest import signed_in
from tests.taikai.operations.conftest import run
from tournament.actions.links import link_for_player, revoke_link
from tournament.audience import Audience
from tournament.models import AccessLink, Event

pytestmark = pytest.mark.django_db(transaction=True)
BY = {"actor": STAFF, "now": NIGHT}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "大会 #1?.sqlite3"


def test_a_restore_says_what_it_rolls_back_and_can_itself_be_undone(event, file):
    game = start_game(event)
    enter(game, ron(0, 1))
    run("backup", file)
    enter(game, ron(1, 2), ron(2, 3))
    make_event(slug="later")
    report = run("restore", file)
    assert "test-cup: changes: 2; hands: 2 in game 1" in report
    assert "later: the whole event" in report
    assert game.entries.count() == Event.objects.count() == 1
    enter(game, ron(3, 0))
    assert "No differences" in run("verify")
    [saved] = snapshots("before-restore")
    assert str(saved) in report
    run("restore", saved)
    assert (game.entries.count(), Event.objects.count()) == (3, 2)


def test_no_number_from_before_a_restore_is_current_after_it(event, file):
    game = start_game(event)
    enter(game, ron(0, 1))
    run("backup", file)
    for _ in range(2):
        old, stale = Event.objects.get(), event.games.get().revision
        run("restore", file)
        new = Event.objects.get()
        assert new.epoch != old.epoch
        assert new.version == new.standings_version == new.games.get().revision > old.version
        with refused("stale_revision"):
            correct_hand(game, 1, ron(1, 0), revision=stale, **BY)
    assert new.changes.last().kind == "backup_restored"


def test_a_freeze_shows_and_hides_the_same_games_after_a_restore(event, file):
    before = play_paper_game(event)
    Event.objects.update(frozen_in=before.revision)
    play_paper_game(event)
    run("backup", file)
    run("restore", file)
    public = Audience.public(Event.objects.get())
    assert [public.sees_live(game) for game in event.games.all()] == [True, False]


def test_phones_stay_signed_in_and_revoked_links_stay_dead(event, organiser, file):
    kept, revoked = (link_for_player(player, **BY) for player in event.players.all()[:2])
    run("backup", file)
    client = signed_in(organiser)
    revoke_link(revoked, **BY)
    run("restore", file)
    assert list(AccessLink.objects.valid()) == [kept]
    assert "Change password" in client.get("/account/").text


def test_messages_that_were_waiting_are_not_sent_again(event, file):
    event.messages.create(channel="webhook", queued_at=NIGHT, next_try_at=NIGHT)
    run("backup", file)
    run("restore", file)
    assert event.messages.get().status == "dropped"


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-5000])


def from_the_future(file):
    with closing(sqlite3.connect(file)) as backup, backup:
        backup.execute("UPDATE django_migrations SET name = '9999_next' WHERE app = 'sessions'")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (cut_short, "not a whole Taikai backup"),
        (lambda file: file.write_text("names"), "not a whole Taikai backup"),
        (lambda file: file.write_text(""), "not a whole Taikai backup"),
        (lambda file: file.unlink(), "There is no file"),
        (from_the_future, "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(event, file, spoil, reason):
    run("backup", file)
    spoil(file)
    with pytest.raises(CommandError, match=reason):
        run("restore", file)
    assert Event.objects.get().epoch == event.epoch


def test_a_backup_overwrites_nothing_and_names_a_bad_place(event, file):
    file.write_text("precious")
    with pytest.raises(CommandError, match="exists already"):
        run("backup", file)
    with pytest.raises(CommandError, match="Cannot write"):
        run("backup", file.parent / "no-folder" / "x")
    assert file.read_text() == "precious"
