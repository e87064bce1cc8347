from scoring.actions.corrections import correct_hand, undo_hand
from scoring.actions.marks import mark_hand
from scoring.actions.status import void_game
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, at, enter, play_paper_game, ron, start_game
from tests.taikai.public.pages import html_of, text_of

BY = {"actor": STAFF, "now": NIGHT}


def test_the_special_rule_and_the_wareme_seat_show_to_everyone(event):
    game = start_game(event, now=at(2, 13))
    mark_hand(game, {"dice": 9, "reroll": 6}, after="", **BY)
    player = f"players/{event.players.first().pk}/"
    for path in ("", "wall/", "games/1/", player):
        assert 'class="table-note">Wareme<' in html_of(path)
        assert 'class="seat seat-1 wareme"' in html_of(path)
    assert "pays double and is paid double" in text_of("games/1/")
    mark_hand(game, {"dice": 11}, after="", **BY)
    assert "2翻縛り" in text_of(language="ja")


def test_a_finished_game_shows_its_result_chart_hands_and_settlement(event):
    enter(start_game(event, now=at(2, 17)), ron(1, 0, han=5), {"outcome": "finish"})
    text = text_of("games/1/")
    assert "Table 1 · Sun 10 Jan, 17:00 Points ×2 1 Player 02 33,000 +66" in text
    assert "East 1 Ron Player 02 from Player 01 8,000 Mangan" in text
    assert "×2 −46 +66 0 −20" in text
    assert 'points="0.0,50.0 50.0,10.0 100.0,10.0"' in html_of("games/1/")


def test_a_hands_link_shows_the_working_and_follows_a_correction(event):
    game = start_game(event)
    enter(game, ron(1, 0, 3, 30), ron(2, 3))
    assert "Player 02 25,000 +3,900 28,900" in text_of("games/1/hands/1/")
    correct_hand(game, 1, ron(1, 0, han=5), **BY)
    assert "Player 02 33,000 0 33,000" in text_of("games/1/hands/2/")
    undo_hand(game, game.last_key, **BY)
    for hand in (0, 2):
        assert "a correction has removed it" in text_of(f"games/1/hands/{hand}/", status=404)
    html_of("games/2/", status=404)
    html_of(f"games/{10**30}/", status=404)


def test_the_last_hand_says_what_each_seat_needs(event):
    game = start_game(event)
    enter(game, ron(1, 0, han=5), *TO_LAST_HAND[:5])
    assert "what do I need" not in text_of("games/1/")
    enter(game, TO_LAST_HAND[0])
    assert text_of("games/1/").count("At the table 1st") == 3
    mine = text_of(f"players/{event.players.first().pk}/")
    # 16,000 behind with six honba, and a tie is won.
    assert "At the table 1st 3,000-6,000 Haneman 6,400 4 han 25 fu 16,000 Baiman" in mine


def test_void_and_provisional_games_are_shown_as_such(event):
    void, reopened = play_paper_game(event), play_paper_game(event)
    void_game(void, reason="wrong tiles", **BY)
    undo_hand(reopened, reopened.last_key, **BY)
    assert "void and does not count" in text_of("games/1/")
    assert "counts until they have finished. 1 Player 01 40,600 +42" in text_of("games/2/")
    listing = text_of("games/")
    assert (listing.count("Game 1 Void"), listing.count("Game 2 Provisional")) == (1, 1)
    assert listing.count("+42") == 1
    assert "No games to show" in text_of("games/?playing=1")
