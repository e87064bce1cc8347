import pytest

from scoring.actions.closing import close_event, reopen_event
from scoring.actions.status import restore_game, void_game
from taikai.outbox import chores
from taikai.outbox.actions import set_messages
from taikai.outbox.markdown import in_parts
from taikai.outbox.recovery import forget_pending
from tests.cast import at, enter, play_paper_game, ron, start_game
from tests.taikai.outbox.conftest import BY, run
from tournament.actions.events import set_rules
from tournament.actions.games import start_games
from tournament.actions.players import add_players, change_player
from tournament.actions.visibility import freeze_standings, reveal_standings
from tournament.editing import editing

YAKUMAN = {"outcome": "tsumo", "wins": [{"winner": 1, "yakuman": 1}]}


def titles(channel):
    return [post.split("**")[1] for post in channel.posts]


def test_a_seating_is_posted_once_and_not_by_the_action(event, channel):
    start_game(event)
    assert not event.messages.exists()
    run()
    run()
    assert channel.posts == [
        "**Seating · Normal rules** · Test Cup\n"
        "**Table 1** East Player 01 / South Player 02 / West Player 03 / North Player 04"
    ]


def test_a_result_is_posted_in_order_of_place_with_a_link(event, channel, settings):
    settings.PUBLIC_URL = "https://taikai.example"
    play_paper_game(event, 20000, 41000, 30000, 9000)
    run()
    [post] = channel.posts  # the seating was stale by then
    first = event.results.get(place=1).points // 10
    assert post.splitlines()[:2] == [
        "**Result of game 1 (Table 1)** · Test Cup",
        f"1st Player 02 **+{first}** (41,000)",
    ]
    assert post.endswith("\nhttps://taikai.example/e/test-cup/games/1/")


def test_a_voided_and_a_restored_result_are_posted_as_such(event, channel):
    game = play_paper_game(event)
    run()
    void_game(game, reason="Wrong table", **BY)
    run()
    restore_game(game, **BY)
    run()
    assert titles(channel)[1:] == [
        "game 1 (Table 1) no longer counts",
        "Corrected result of game 1 (Table 1)",
    ]


def test_a_result_voided_before_it_went_out_is_never_posted(event, channel):
    game = play_paper_game(event)
    channel.answers = [(500, {}, "")]
    run()
    void_game(game, reason="Wrong table", **BY)
    run(60)
    assert channel.posts == []


def test_a_yakuman_is_posted_once_and_a_mangan_not_at_all(event, channel):
    game = start_game(event)
    enter(game, YAKUMAN)
    run()
    enter(game, ron(2, 1, han=5))
    run()
    assert channel.posts[0].splitlines() == [
        "**game 1 (Table 1) · East 1** · Test Cup",
        "🀄 Player 02 **Yakuman** 32,000",
    ]
    assert len(channel.posts) == 2  # with the seating


def test_posts_are_in_the_events_language(event, channel):
    event.language = "ja"
    event.save()
    start_game(event)
    run()
    assert "東 Player 01" in channel.posts[0]


def test_each_change_of_regulation_is_posted_when_the_clock_reaches_it(event, channel):
    for moment in (at(2, 11, 59), at(2, 12), at(2, 12, 1), at(2, 16), at(2, 22)):
        chores.run(moment)
    assert [post.splitlines()[-1] for post in channel.posts] == [
        "Games that start from now until 16:00: **Special rules**",
        "Games that start from now until 20:00: **Points ×2**",
        "**The timetable has ended: no new games** · Test Cup",
    ]


def test_a_regulation_that_has_passed_meanwhile_is_not_posted(event, channel):
    channel.answers = [(503, {}, "")]
    chores.run(at(2, 15, 59))
    chores.run(at(2, 16, 1))
    assert len(channel.posts) == 1
    assert "×2" in channel.posts[0]


def test_new_rules_are_posted_only_once_play_has_begun(event, channel):
    set_rules(event, event.ruleset.overridden({"kiriage": True}), **BY)
    run()
    play_paper_game(event)
    set_rules(event, event.ruleset.overridden({"kiriage": False}), **BY)
    run()
    assert titles(channel) == ["The rules have changed for new games", "Result of game 1 (Table 1)"]


def test_closing_posts_the_standings_and_closing_again_does_not(event, channel):
    play_paper_game(event)
    close_event(event, **BY)
    run()
    reopen_event(event, reason="A look", **BY)
    close_event(event, **BY)
    run()
    assert titles(channel) == ["Result of game 1 (Table 1)", "The final standings"]
    assert channel.posts[1].splitlines()[1].startswith("1st Player 01 **+")


def test_a_freeze_holds_results_even_those_queued_before_it(event, channel):
    play_paper_game(event)
    channel.answers = [(500, {}, "")]
    run()
    freeze_standings(event, **BY)
    enter(start_game(event), YAKUMAN)
    run(600)
    assert titles(channel) == ["Seating · Normal rules"]
    reveal_standings(event, **BY)
    run(601)
    assert titles(channel)[1:] == ["Result of game 1 (Table 1)", "game 2 (Table 1) · East 1"]


def test_a_seating_by_rank_is_not_posted_during_a_freeze(event, channel):
    freeze_standings(event, **BY)
    game = start_game(event)
    game.round = event.rounds.create(number=1, method="by_rank")
    game.save()
    run()
    assert channel.requests == []


def test_a_name_cannot_ping_link_or_format(event, channel):
    change_player(event.players.first(), name="@everyone <@&1> **[a](http://b)**", **BY)
    start_game(event)
    run()
    [(_, _, body)] = channel.requests
    assert body["allowed_mentions"] == {"parse": []}
    assert "@\u200beveryone \\<@\u200b&1\\> \\*\\*\\[a\\]\\(http\\://b\\)\\*\\*" in body["content"]


def test_a_long_seating_goes_in_parts_and_a_pause_repeats_none(event, channel):
    names = [f"{number:02} {'🀄' * 50}" for number in range(40)]
    players = [player.pk for player in add_players(event, names, **BY)]
    with editing(event, **BY) as edit:
        tables = [event.tables.create(number=number) for number in range(11, 21)]
        start_games(edit, [(table, players[4 * n : 4 * n + 4]) for n, table in enumerate(tables)])
    channel.answers = [(204, {}, ""), (429, {"Retry-After": "2"}, "")]
    run()
    run(5)
    assert len(channel.posts) == 3
    assert all(len(post.encode("utf-16-le")) <= 4000 for post in channel.posts)
    assert all("\n".join(channel.posts).count(name) == 1 for name in names)


@pytest.mark.parametrize(("length", "parts"), [(999, 1), (1000, 2)])
def test_a_part_holds_up_to_2000_characters(length, parts):
    assert len(in_parts(["a" * 1000, "b" * length])) == parts


def test_a_new_webhook_hears_nothing_of_the_past(event, receiver, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    play_paper_game(event)
    game = start_game(event)
    enter(game, YAKUMAN)
    set_messages(event, webhook_url=receiver.url, **BY)
    enter(game, ron(2, 1))
    run()
    assert receiver.requests == []
    assert "fictional-secret" not in str(list(event.changes.values()))


def test_muted_topics_are_not_posted(event, channel):
    set_messages(event, muted=["seating"], **BY)
    start_game(event)
    play_paper_game(event, table=2)
    run()
    assert titles(channel) == ["Result of game 2 (Table 2)"]


def test_after_a_restore_nothing_old_is_sent(event, channel):
    play_paper_game(event)
    channel.answers = [(500, {}, "")]
    run()
    play_paper_game(event)
    forget_pending()
    run(600)
    assert channel.posts == []
    play_paper_game(event)
    run(601)
    assert titles(channel) == ["Result of game 3 (Table 1)"]


def test_an_idle_run_takes_two_queries(event, channel, django_assert_num_queries):
    play_paper_game(event)
    run()
    with django_assert_num_queries(2):
        run()
