from scoring.models import Result
from tests.cast import NIGHT, STAFF, enter, play_paper_game, ron, start_game
from tests.taikai.rulebook.pages import submit, words
from tournament.actions.events import set_rules, set_timetable
from tournament.models import Event

RESCORE = "/e/test-cup/manage/rescore/"


def change(event, **settings):
    set_rules(event, event.ruleset.overridden(settings), actor=STAFF, now=NIGHT)


def points():
    return list(Result.objects.current().order_by("game", "wind").values_list("points", flat=True))


def test_the_preview_changes_nothing_and_the_action_does_what_it_showed(organiser_client, event):
    play_paper_game(event)
    change(event, uma=(30, 10, -10, -30))
    page = organiser_client.get(RESCORE)
    assert [new.points for _, new in page.context["moves"]] == [620, 90, -200, -510]
    assert "Uma: +30 / +10 / −10 / −30" in words(page)
    assert points() == [420, 40, -150, -310]
    page = submit(organiser_client, page, reason="Agreed at the briefing")
    assert points() == [620, 90, -200, -510]
    assert "1 game was re-scored" in words(page)
    assert "Every game follows the present rules" in words(page)
    assert event.changes.filter(reason="Agreed at the briefing").exists()


def test_hands_that_would_no_longer_fit_are_named(organiser_client, event):
    game = start_game(event)
    enter(game, ron(1, 2, han=2), ron(3, 0, han=1))
    change(event, minimum_han=2)
    page = organiser_client.get(RESCORE)
    (misfit,) = page.context["misfits"]
    assert [number for number, _ in misfit["hands"]] == [2]
    assert "No longer fits" in words(page)
    game.refresh_from_db()
    assert game.misfits == []


def test_a_stale_preview_is_not_acted_on(organiser_client, event):
    play_paper_game(event)
    change(event, uma=(30, 10, -10, -30))
    page = organiser_client.get(RESCORE)
    change(event, uma=(90, 10, -10, -90))
    assert "nothing was saved" in words(submit(organiser_client, page))
    assert points() == [420, 40, -150, -310]


def test_a_game_outside_the_timetable_cannot_be_rescored(organiser_client, event):
    play_paper_game(event)
    set_timetable(event, event.windows[1:], actor=STAFF, now=NIGHT)
    text = words(organiser_client.get(RESCORE))
    assert "Outside the timetable" in text
    assert "Re-score 1 game" not in text


def test_a_closed_event_says_so(organiser_client, event):
    play_paper_game(event)
    change(event, kiriage=False)
    Event.objects.update(closed_at=NIGHT)
    assert "The event is closed" in words(organiser_client.get(RESCORE))
