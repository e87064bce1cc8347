from django.utils import timezone

from taikai.outbox import chores
from tests.cast import play_paper_game
from tests.taikai.outbox.conftest import run

PAGE = "/e/test-cup/manage/messages/"


def test_saving_with_a_test_posts_off_the_request_path(event, organiser_client, receiver, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    form = {"webhook_url": receiver.url, "posts": ["result"], "mail": ["place"], "test": ""}
    assert organiser_client.post(PAGE, form, follow=True)["Refresh"] == "2"
    assert receiver.requests == []
    chores.run(timezone.now())
    assert receiver.posts[0].startswith("**テスト投稿**")
    page = organiser_client.get(PAGE)
    assert "Refresh" not in page
    assert ">Sent</span>" in page.text
    assert page.context["form"]["posts"].value() == ["place", "result", "test"]


def test_a_refused_address_stays_in_the_form(event, organiser_client):
    page = organiser_client.post(PAGE, {"webhook_url": "http://localhost/hook"})
    assert "private network" in page.text
    assert 'value="http://localhost/hook"' in page.text


def test_a_test_needs_a_webhook(event, organiser_client):
    assert "address first" in organiser_client.post(PAGE, {"test": ""}).text


def test_failures_are_listed_retried_and_given_up(event, organiser_client, channel):
    play_paper_game(event)
    channel.answers = [(404, {}, "")] * 2
    run()
    assert "1 message has not gone out" in organiser_client.get(PAGE).text
    organiser_client.post(f"{PAGE}failures/")
    chores.run(event.messages.get(topic="result").next_try_at)
    assert len(channel.requests) == 2
    page = organiser_client.post(f"{PAGE}failures/", {"dismiss": ""}, follow=True)
    assert "not gone out" not in page.text


def test_the_page_takes_no_more_queries_with_more_messages(
    event, organiser_client, channel, django_assert_max_num_queries
):
    for _ in range(15):
        play_paper_game(event)
    run()
    with django_assert_max_num_queries(10):
        assert len(organiser_client.get(PAGE).context["page"]) == 25
