from tests.cast import NIGHT, play_paper_game
from tests.taikai.organiser.conftest import BY, phone_of, press, queries_for, text, url
from tournament.actions.players import add_players
from tournament.actions.proposals import propose_if_due
from tournament.models import Attendance


def test_pasted_names_are_checked_in_one_by_one_or_all_at_once(event, staff_client):
    assert "3 players added." in press(staff_client, "players", names="Aki\nBen\nCho")
    aki = event.players.get(name="Aki")
    here = url("players") + "?show=expected"
    answer = staff_client.post(url("attendance", aki.pk), {"attendance": "present", "next": here})
    assert answer.url == here
    assert "Aki" not in text(staff_client.get(here))
    assert "Present 19" in press(staff_client, "check_in", next="//example.org/")


def test_a_duplicate_keeps_the_pasted_list(event, staff_client):
    page = press(staff_client, "players", names="Aki\nplayer01")
    assert "“player01” looks like a duplicate of “Player 01”" in page
    assert "Aki player01" in page
    assert event.players.count() == 16


def test_a_large_field_is_paged_and_searched_at_no_extra_queries(event, staff_client):
    few = queries_for(staff_client, url("players"))
    add_players(event, [f"Guest {number}" for number in range(496)], **BY)
    assert queries_for(staff_client, url("players")) == few
    assert "1 / 11" in text(staff_client.get(url("players")))
    found = staff_client.get(url("players"), {"q": "ＧＵＥＳＴ495"}).context["rows"]
    assert [player.name for player, _ in found] == ["Guest 495"]


def test_staff_rename_but_neither_see_nor_change_an_address(event, staff_client, organiser_client):
    event.players.update(email="aki@example.org")
    player = event.players.first()
    assert "aki@example.org" not in staff_client.get(url("player", player.pk)).text
    assert "duplicate" in press(staff_client, "player", player.pk, name="Player 02")
    page = press(staff_client, "player", player.pk, name="Aki", team="Reds", email="x@example.org")
    assert "Aki Reds" in page
    assert "aki@example.org" in organiser_client.get(url("player", player.pk)).text


def test_only_someone_who_has_not_played_is_removed(event, staff_client):
    play_paper_game(event)
    first, last = event.players.first(), event.players.last()
    assert "Player 01 has a game" in press(staff_client, "remove_player", first.pk)
    assert "Player 16 has been removed." in press(staff_client, "remove_player", last.pk)
    assert event.players.count() == 15


def test_removing_someone_from_a_proposal_has_it_mended(event, staff_client):
    gone = propose_if_due(event, now=NIGHT).tables[0][0]
    assert "has been removed" in press(staff_client, "remove_player", gone)
    mended = propose_if_due(event, now=NIGHT)
    assert (len(mended.tables), len(mended.byes)) == (3, 3)
    assert "Start 3 tables" in text(staff_client.get(url("desk")))


def test_staff_give_a_place_to_someone_waiting(event, staff_client):
    (player,) = add_players(event, ["Aki"], attendance=Attendance.WAITLISTED, **BY)
    assert "Aki On the waiting list Give a place" in text(staff_client.get(url("players")))
    assert "17 of 16 places taken" in press(staff_client, "admit", player.pk)


def test_a_new_personal_link_shuts_out_the_old_one(event, staff_client):
    player = event.players.first()
    phone = phone_of(player)
    assert "You have a place" in text(phone.get(url("entry")))
    press(staff_client, "new_player_link", player.pk)
    assert "Open your personal link first" in text(phone.get(url("entry")))
    assert player.links.valid().count() == 1
