import re

import pytest

from scoring.actions.adjustments import adjust_points
from scoring.actions.closing import close_event, reopen_event
from taikai.outbox.queries import failed_messages
from tests.cast import play_paper_game
from tests.taikai.outbox.conftest import BY, run
from tournament.actions.players import erase_emails
from tournament.actions.sign_up import remove_player, set_sign_up, sign_up
from tournament.actions.visibility import freeze_standings, reveal_standings
from tournament.models import AccessLink


@pytest.fixture
def enter_as(event):
    set_sign_up(event, is_open=True, capacity=17, **BY)

    def entered(name, language="en"):
        email = f"{name.lower()}@example.org"
        return sign_up(event, name=name, email=email, agreed=True, language=language, **BY)

    return entered


@pytest.fixture
def played(event):
    for player in event.players.all()[:5]:
        player.email, player.language = f"p{player.name[-1]}@example.org", "en"
        player.save()
    play_paper_game(event)


def subjects(server):
    return [(letter["To"], letter["Subject"].strip()) for letter in server.letters]


def test_sign_up_mail_holds_the_personal_link(mail_server, enter_as):
    player = enter_as("Ann")
    run()
    run()
    assert subjects(mail_server) == [("ann@example.org", "[Test Cup] Your entry is confirmed")]
    url = re.search(r"https://taikai.example/\S+", mail_server.letters[0].get_content())[0]
    assert AccessLink.objects.for_token(url.strip("/").split("/")[-1]).player == player


def test_without_a_public_address_the_mail_says_whom_to_ask(mail_server, enter_as, settings):
    settings.PUBLIC_URL = ""
    enter_as("Ann")
    run()
    assert "The organiser can give you the link" in mail_server.letters[0].get_content()


def test_the_waiting_list_and_the_place_in_the_players_language(mail_server, enter_as):
    ann, _ = enter_as("Ann"), enter_as("Bo", "ja")
    run()
    remove_player(ann, **BY)
    run()
    assert subjects(mail_server)[1:] == [
        ("bo@example.org", "[Test Cup] キャンセル待ちで受け付けました"),
        ("bo@example.org", "[Test Cup] 繰り上がりで参加が決まりました"),
    ]


def test_result_mail_waits_for_the_reveal(event, mail_server, played):
    freeze_standings(event, **BY)
    close_event(event, **BY)
    run()
    assert mail_server.letters == []
    reveal_standings(event, **BY)
    run()
    assert [to for to, _ in subjects(mail_server)] == [f"p{n}@example.org" for n in range(1, 5)]
    text = mail_server.letters[0].get_content()
    assert "Place: 1st of 4" in text
    assert "Prize: 40,000 gil" in text


def test_after_a_reopening_only_changed_results_are_mailed(event, mail_server, played):
    close_event(event, **BY)
    run()
    reopen_event(event, reason="A penalty", **BY)
    adjust_points(event, event.players.all()[3].pk, -10, reason="Late", **BY)
    close_event(event, **BY)
    run()
    assert subjects(mail_server)[4:] == [("p4@example.org", "[Test Cup] Your result")]


def test_a_mail_server_that_is_down_is_tried_again(event, mail_server, enter_as):
    mail_server.stop()
    enter_as("Ann")
    run()
    mail_server.start()
    assert "could not be reached" in failed_messages(event).get().last_error
    run(10)
    assert len(mail_server.letters) == 1


@pytest.mark.parametrize("stage", ["refusal", "data_refusal"])
@pytest.mark.parametrize(("code", "status"), [(450, "pending"), (550, "failed")])
def test_a_refusal_is_kept_without_the_address(event, mail_server, enter_as, stage, code, status):
    setattr(mail_server, stage, code)
    enter_as("Ann")
    run()
    failure = failed_messages(event).get()
    assert (failure.status, failure.last_error[-5:]) == (status, f"{code}).")
    assert "example.org" not in str(list(event.messages.values()))


def test_an_erased_address_gets_nothing_more(event, mail_server, enter_as):
    mail_server.refusal = 450
    enter_as("Ann")
    run()
    mail_server.refusal = None
    erase_emails(event, **BY)
    run(60)
    assert (mail_server.letters, event.messages.get().status) == ([], "dropped")


def test_a_line_break_in_the_events_name_adds_no_header(event, mail_server, enter_as):
    event.name = "Cup\nBcc: other@example.org"
    event.save()
    enter_as("Ann")
    run()
    assert mail_server.letters[0]["Subject"].startswith("[Cup Bcc: other@example.org]")


def test_with_no_mail_server_nothing_is_queued_and_one_set_up_later_skips_the_past(
    event, mail_server, enter_as, settings
):
    settings.MAIL_CONFIGURED = False
    enter_as("Ann")
    run()
    settings.MAIL_CONFIGURED = True
    run(2 * 24 * 60 * 60)
    assert not event.messages.exists()
