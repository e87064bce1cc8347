import pytest

from scoring.actions.closing import close_event
from scoring.queries.standings import standings
from tests.cast import NIGHT, STAFF, make_event, play_paper_game, refused
from tournament.actions.players import add_players, change_player, erase_emails
from tournament.actions.prizes import set_prizes
from tournament.actions.sign_up import admit_player, remove_player, set_sign_up, sign_up
from tournament.audience import Audience
from tournament.models import Attendance, ChangeKind, Player

BY = {"actor": STAFF, "now": NIGHT}


@pytest.fixture
def event(db):
    """Fifteen of sixteen places are taken."""
    event = make_event(players=15)
    set_sign_up(event, is_open=True, capacity=16, **BY)
    return event


def enter(event, name, **options):
    return sign_up(
        event, **{"name": name, "email": "a@example.org", "agreed": True} | options, **BY
    )


def waiting(event):
    return [player.name for player in event.players.filter(attendance=Attendance.WAITLISTED)]


def test_the_waiting_list_moves_up_in_order(event):
    last, second, *_ = [enter(event, name) for name in "ABCDE"]
    assert waiting(event) == ["B", "C", "D", "E"]
    remove_player(last, **BY)
    assert waiting(event) == ["C", "D", "E"]
    promotion = event.changes.last()
    assert (promotion.kind, promotion.after["player"]) == (ChangeKind.PROMOTED, second.pk)
    set_sign_up(event, is_open=False, capacity=17, **BY)
    assert waiting(event) == ["D", "E"]
    set_sign_up(event, is_open=False, capacity=None, **BY)
    assert waiting(event) == []


def test_nobody_moves_up_while_the_field_is_over_its_cap(event):
    first, _, third = [enter(event, name) for name in "ABC"]
    admit_player(third, **BY)
    admit_player(third, **BY)
    assert event.changes.filter(kind=ChangeKind.PROMOTED).count() == 1
    remove_player(first, **BY)
    assert waiting(event) == ["B"]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"agreed": False}, "not_agreed"),
        ({"email": ""}, "email_required"),
        ({"email": "nobody"}, "bad_value"),
        ({"name": "ＰＬＡＹＥＲ　０１"}, "duplicate_name"),
        ({"name": "Player\u200b01"}, "duplicate_name"),
        ({"name": "\u200b"}, "empty_name"),
        ({"name": "x" * 61}, "name_too_long"),
        ({"name": "A\tB"}, "bad_name"),
    ],
)
def test_a_bad_entry_takes_no_place(event, options, code):
    with refused(code):
        enter(event, **{"name": "A"} | options)
    assert event.players.count() == 15


def test_closed_sign_up_takes_nobody(event):
    set_sign_up(event, is_open=False, capacity=16, **BY)
    with refused("sign_up_closed"):
        enter(event, "A")


def test_a_larger_field_asks_for_the_prizes_again(event):
    assert not event.has_outgrown_prizes()
    set_sign_up(event, is_open=True, capacity=20, **BY)
    assert event.has_outgrown_prizes()
    set_prizes(event, event.prizes, **BY)
    assert not event.has_outgrown_prizes()
    add_players(event, "ABCDEF", **BY)
    assert event.has_outgrown_prizes()


def test_someone_who_has_played_or_is_scheduled_stays(event):
    play_paper_game(event)
    players = list(event.players.all())
    event.rounds.create(number=1, tables=[[each.pk for each in players[4:8]]], byes=[players[8].pk])
    for index, code in (0, "has_played"), (4, "is_scheduled"), (8, "is_scheduled"):
        with refused(code):
            remove_player(players[index], **BY)
    assert event.players.count() == 15


def test_withdrawing_twice_is_refused_rather_than_a_fault(event):
    player = enter(event, "A")
    twin = Player.objects.get(pk=player.pk)
    remove_player(player, **BY)
    with refused("unknown_player"):
        remove_player(twin, **BY)


def test_renaming_reaches_the_standings_but_not_another_players_name(event):
    play_paper_game(event)
    player = event.players.first()
    with refused("duplicate_name"):
        change_player(player, name="player02", **BY)
    change_player(player, name="PLAYER 01", site_name="site", **BY)
    assert standings(Audience.staff(event))[0].name == "PLAYER 01"


def test_addresses_are_never_logged_and_can_be_erased_after_closing(event):
    change_player(enter(event, "A"), email="b@example.org", **BY)
    play_paper_game(event)
    close_event(event, **BY)
    before = standings(Audience.staff(event))
    assert erase_emails(event, **BY) == 1
    assert set(event.players.values_list("email", flat=True)) == {""}
    assert standings(Audience.staff(event)) == before
    assert "example.org" not in str(list(event.changes.values()))
