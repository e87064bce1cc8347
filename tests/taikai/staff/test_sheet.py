"""The score sheet and the forms behind it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.actions.entry import record_hand
from scoring.actions.start_time import correct_start
from scoring.actions.status import call_referee
from scoring.sheet import lines_of, state_of
from tests.cast import NIGHT, STAFF, at, enter, make_event, paper, play_paper_game, ron, start_game
from tournament.editing import Actor

GAMES = "/e/test-cup/staff/games/"
SHEET = f"{GAMES}1/sheet/"
BY = {"actor": STAFF, "now": at(2, 21)}
TRANSFER = {"from": 0, "to": 1, "amount": "１，０００", "reason": "Wrong change"}


@pytest.fixture(autouse=True)
def _near_the_end(time_machine):
    time_machine.move_to(BY["now"])


def confirm(client, path, typed):
    """Returns the preview, which itself must have changed nothing."""
    shown = client.post(path, typed)
    assert "seen" in shown.context, shown.context["form"].errors
    assert client.post(path, typed | {"seen": shown.context["seen"]}).status_code == 302
    return shown


def data(game):
    game.refresh_from_db()
    return [line.data for line in lines_of(game)]


def points(game):
    return [row.points for row in game.results.current().order_by("wind")]


def scores(*typed, kind="score"):
    return {f"{kind}{seat}": text for seat, text in enumerate(typed)}


def test_a_preview_shows_the_chips_that_change_hands(organiser, organiser_client):
    start_game(make_event("club", organiser=organiser))
    typed = {f"score{seat}": 25000 for seat in range(4)} | {"started_at": "2027-01-09T23:00"}
    typed |= {"chips0": 7, "chips1": -7, "chips2": 0}
    assert ">+7<" in organiser_client.post(f"{SHEET}paper/", typed).text


def test_only_what_was_previewed_is_saved_and_only_once(staff_client, game):
    path = f"{SHEET}transfer/"
    seen = {"seen": staff_client.post(path, TRANSFER).context["seen"]}
    assert "nothing was saved" in staff_client.post(path, TRANSFER | seen | {"to": 2}).text
    assert data(game) == []
    for _ in range(2):
        staff_client.post(path, TRANSFER | seen)
    assert data(game) == [{"outcome": "transfer"} | TRANSFER | {"amount": 1000}]


def test_a_ruling_is_edited_in_its_own_form(staff_client, game):
    confirm(staff_client, f"{SHEET}transfer/", TRANSFER)
    form = staff_client.get(f"{SHEET}edit/", {"hand": lines_of(game)[0].key}, follow=True)
    assert 'value="Wrong change"' in form.text
    confirm(staff_client, form.redirect_chain[0][0], TRANSFER | {"amount": "2000"})
    assert [entry["amount"] for entry in data(game)] == [2000]


def test_a_transfer_in_a_finished_game_changes_its_result(staff_client, game):
    enter(game, {"outcome": "finish"})
    confirm(staff_client, f"{SHEET}transfer/", TRANSFER)
    assert points(game) == [-160, 260, 0, -100]


def test_a_checkpoint_counts_the_sticks_and_finishing_hands_them_out(staff_client, game):
    position = {"round": 5, "honba": "２", "sticks": "1"}
    confirm(staff_client, f"{SHEET}checkpoint/", scores("40,000", "30000", "", "9000") | position)
    game.refresh_from_db()
    assert (state_of(game).scores[2], state_of(game).round, state_of(game).honba) == (20000, 5, 2)
    confirm(staff_client, f"{SHEET}finish/", {})
    assert game.results.get(wind=0).score == 41000


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (("40600", "29500", "20400", "9000"), "are 500 short"),
        (("40600", "29500", "", ""), "at least three"),
        (("406", "295", "204", "95"), "Scores go in hundreds"),
        (("4o600", "29500", "20400", "9500"), "“4o600” is not a number"),
    ],
)
def test_bad_paper_scores_are_explained_and_kept(staff_client, game, typed, complaint):
    form = scores(*typed) | {"started_at": "2027-01-09T23:00"}
    page = staff_client.post(f"{SHEET}paper/", form).text
    assert complaint in page
    assert f'value="{typed[0]}"' in page


def test_paper_scores_can_correct_the_start_on_the_halls_clock(staff_client, game):
    typed = scores("40600", "29500", "20400", "") | {"started_at": "2027-01-10T16:00:00"}
    confirm(staff_client, f"{SHEET}paper/", typed)
    assert points(game) == [840, 80, -300, -620]


def test_a_whole_paper_game_with_chips(organiser, organiser_client):
    event = make_event(organiser=organiser, preset="sendai")
    players = scores(*event.players.values_list("pk", flat=True)[:4], kind="player")
    typed = (
        players | scores("51600", "29500", "▲1500", "") | scores("3", "△5", "0", "", kind="chips")
    )
    confirm(
        organiser_client, f"{GAMES}paper/", typed | {"started_at": "2027-01-10T01:00", "key": "k"}
    )
    results = event.results.order_by("wind").values_list("score", "chips")
    assert list(results) == [(51600, 3), (29500, -5), (-1500, 0), (20400, 2)]


def test_seats_start_void_restore_and_reopen(staff_client, game):
    enter(game, paper())
    a, b, c, d = game.seats.values_list("player", flat=True)
    typed = scores(b, a, c, d, kind="player") | {"hands_follow": "seats"}
    shown = confirm(staff_client, f"{SHEET}seats/", typed)
    assert [(old.points, new.points) for old, new in shown.context["moves"]] == [
        (40, 420),
        (420, 40),
    ]
    shown = confirm(staff_client, f"{SHEET}start/", {"started_at": "2027-01-10T20:00"})
    assert "Points ×4" in shown.text
    confirm(staff_client, f"{SHEET}void/", {"reason": "Wrong game"})
    assert (points(game), "Restore the game" in staff_client.get(SHEET).text) == ([], True)
    for form in ("restore", "reopen"):
        seen = staff_client.get(f"{SHEET}{form}/").context["seen"]
        staff_client.post(f"{SHEET}{form}/", {"seen": seen, "reason": "Typed after the preview"})
    assert (data(game), game.provisional, points(game)[0]) == ([], True, 1680)
    assert "has not finished" in staff_client.get(f"{SHEET}reopen/").text
    staff_client.post(f"{SHEET}press/", {"do": f"redo {game.undone[0]['key']}"})
    assert data(game) == [paper()]


def test_hands_are_found_by_key_after_renumbering(staff_client, game):
    enter(game, ron(1, 2), ron(2, 3))
    first, second = (line.key for line in lines_of(game))
    confirm(staff_client, f"{SHEET}remove/?hand={first}", {})
    assert (
        "no longer in this game" in staff_client.get(f"{SHEET}edit/?hand={first}", follow=True).text
    )
    page = staff_client.get(f"{SHEET}insert/", {"hand": second})
    assert page.context["config"]["correction"]["number"] == 1
    sent = {"hand": second, "replace": False, "entry": ron(3, 0)}
    revision = staff_client.post(f"{SHEET}correct/", sent, "application/json").json()["revision"]
    for _ in range(2):
        staff_client.post(f"{SHEET}correct/", sent | {"revision": revision}, "application/json")
    assert data(game) == [ron(3, 0), ron(2, 3)]


def test_held_entries_show_beside_their_rival_until_decided(staff_client, game):
    enter(game, ron(1, 2))
    used, _ = (record_hand(game, ron(n, 2, 2), key=f"k{n}", after="", **BY) for n in (0, 3))
    page = staff_client.get(SHEET).text
    assert "Player 02 ← Player 03 1 han 30 fu" in page
    assert "Player 04 ← Player 03 2 han 30 fu" in page
    assert "Kept for review: 2" in staff_client.get(GAMES, {"flagged": 1}).text
    confirm(staff_client, f"{SHEET}held/{used.pk}/", {"place": "replace 1"})
    staff_client.post(f"{SHEET}press/", {"do": "dismiss k3"})
    assert data(game) == [ron(0, 2, 2)]
    assert staff_client.get(GAMES, {"flagged": 1}).context["rows"] == []


def test_each_flag_on_the_sheet_has_a_button_that_clears_it(staff_client, event):
    game = start_game(event, now=at(2, 13))
    staff_client.post(f"{SHEET}press/", {"do": "last_hand on"})
    assert 'aria-pressed="true"' in staff_client.get(f"{SHEET}paper/").text
    call_referee(game, **BY)
    staff_client.post(f"{SHEET}dispute/", {"dispute": "<b>Whose stick?"})
    enter(game, ron(1, 2, 13, dice=4), actor=Actor("Table 1", is_table_link=True))
    correct_start(game, NIGHT, **BY)
    assert "&lt;b&gt;Whose stick?" in staff_client.get(SHEET).text
    for button in ("answer", "settle", "drop_dice", "confirm"):
        game.refresh_from_db()
        pressed = f"confirm {game.revision}" if button == "confirm" else button
        assert f'value="{pressed}"' in staff_client.get(SHEET).text
        staff_client.post(f"{SHEET}press/", {"do": pressed})
    assert points(game) == [0, 570, -470, -100]
    assert staff_client.get(GAMES, {"flagged": 1}).context["rows"] == []


def test_a_penalty_is_previewed_given_once_and_withdrawn(staff_client, event):
    player = play_paper_game(event).seats.first().player
    path = "/e/test-cup/staff/games/points/"
    typed = {"player": player.pk, "sign": -1, "tenths": "▲40.5", "reason": "Late"}
    assert "cannot be negative" in staff_client.post(path, typed | {"sign": 1}).text
    shown = confirm(staff_client, path, typed)
    assert [(old.place, new.place) for old, new in shown.context["moves"]] == [(1, 2), (2, 1)]
    staff_client.post(path, typed | {"seen": shown.context["seen"]})
    penalty = event.adjustments.get()
    assert penalty.points == -405
    assert "Withdrawn" in staff_client.post(f"{path}{penalty.pk}/", follow=True).text


def test_games_are_found_by_player(staff_client, event, game):
    start_game(event, 2)
    rows = staff_client.get(GAMES, {"player": "ＰＬＡＹＥＲ06"}).context["rows"]
    assert [found.number for found, _ in rows] == [2]


@pytest.mark.parametrize(
    "path", ["", "games/", "games/log/", "games/points/", "games/1/", "games/1/sheet/"]
)
def test_pages_take_no_more_queries_as_the_event_grows(staff_client, event, game, path):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert "Test Cup" in staff_client.get(f"/e/test-cup/staff/{path}").text
        return len(captured)

    enter(game, ron(1, 2))
    call_referee(game, **BY)
    few = queries()
    enter(game, ron(2, 3), ron(3, 0))
    for table in (2, 3):
        play_paper_game(event, table=table)
        call_referee(start_game(event, table), **BY)
    assert queries() == few
