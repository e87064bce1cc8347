import csv
import io
from datetime import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from scoring.actions.closing import close_event
from scoring.actions.status import void_game
from scoring.queries.standings import standings
from taikai.exchange.sheets.results import Reading, import_sheet
from taikai.exchange.sheets.roster import import_players
from tests.cast import NIGHT, enter, make_event, play_paper_game, ron, start_game
from tests.taikai.exchange.conftest import BY, read, workbook
from tournament.actions.players import add_players
from tournament.audience import Audience

IMPORT, EXPORT = "/e/club/manage/import/", "/e/club/manage/export/"
NAMES = ["=1+1", "'=A1", "@河童", "#N/A"]
GAME = "Ann,Bo,Cy,Dee,41000,30500,29400,-900"


def as_shown(page, **changes):
    """What the preview's form would send."""
    form = page.context["form"]
    values = {name: form[name].value() or "" for name in form.fields}
    return values | {"role": page.context["roles"], "mapped_as": values["kind"]} | changes


class TestImport:
    def test_a_file_is_previewed_and_then_imported(self, club, organiser_client):
        data = workbook([["Cover"]], [["名前"], ["河童"], ["<b>天狗</b>"]])
        page = organiser_client.post(IMPORT, {"file": SimpleUploadedFile("a.xlsx", data)})
        assert "Import 2 players" in page.text
        assert "This is the worksheet “Sheet1”" in page.text
        assert "<b>天狗" not in page.text
        assert not club.players.exists()
        organiser_client.post(IMPORT, as_shown(page) | {"import": page.context["seen"]})
        assert list(club.players.values_list("name", flat=True)) == ["河童", "<b>天狗</b>"]

    def test_a_changed_mapping_is_shown_before_it_is_imported(self, club, organiser_client):
        page = organiser_client.post(IMPORT, {"text": "Red,Ann\nRed,Bo"})
        assert "Row 2" in page.text
        changed = as_shown(page, role=["team", "name"])
        page = organiser_client.post(IMPORT, changed | {"import": page.context["seen"]})
        assert "check the preview once more" in page.text
        assert not club.players.exists()
        organiser_client.post(IMPORT, changed | {"import": page.context["seen"]})
        assert club.teams.get(name="Red").players.count() == 2

    def test_results_are_mended_in_place(self, club, organiser_client):
        page = organiser_client.post(IMPORT, {"text": f"{GAME}\n{GAME}0"})
        assert "are 8,100 short" in page.text
        assert 'name="import"' not in page.text
        page = organiser_client.post(IMPORT, as_shown(page, text=f"{GAME}\n{GAME}"))
        done = as_shown(page) | {"import": page.context["seen"]}
        assert "2 games imported" in organiser_client.post(IMPORT, done, follow=True).text
        assert "0 games imported" in organiser_client.post(IMPORT, done, follow=True).text

    def test_another_kind_is_guessed_afresh(self, club, organiser_client):
        page = organiser_client.post(IMPORT, {"text": GAME})
        page = organiser_client.post(IMPORT, as_shown(page, kind="players"))
        assert page.context["roles"] == ["name", *[""] * 7]

    def test_a_bad_choice_keeps_the_sheet_and_its_columns(self, club, organiser_client):
        page = organiser_client.post(IMPORT, {"text": GAME})
        page = organiser_client.post(IMPORT, as_shown(page, first_row="x"))
        assert GAME in page.text
        assert 'name="role" value="score_3"' in page.text

    def test_a_refusal_keeps_what_was_pasted(self, club, organiser_client):
        assert "nothing to import" in organiser_client.post(IMPORT, {"text": ""}).text
        close_event(club, **BY)
        page = organiser_client.post(IMPORT, {"text": GAME})
        assert "The event is closed" in page.text
        assert GAME in page.text


class TestExport:
    @pytest.fixture
    def played(self, club):
        add_players(club, NAMES, **BY)
        void_game(play_paper_game(club), reason="A slip", **BY)
        game = start_game(club)
        enter(game, ron(1, 0, han=3, riichi=[1]), {"outcome": "draw", "tenpai": [2]})
        enter(game, {"outcome": "finish"})
        return club

    def rows(self, client, table):
        data = client.get(f"{EXPORT}{table}.csv").content
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))

    def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(self, played, organiser_client):
        assert [row[:4] for row in self.rows(organiser_client, "standings")[1:]] == [
            ["1", "'@河童", "", "38"],
            ["2", "''=A1", "", "8"],
            ["3", "#N/A", "", "-16"],
            ["4", "'=1+1", "", "-30"],
        ]

    def test_the_hands(self, played, organiser_client):
        header, first, draw, _ = self.rows(organiser_client, "hands")
        hand = dict(zip(header, first, strict=True))
        wanted = ("Game", "Hand", "Winner", "Dealt in", "Value", "East change", "South score")
        assert [hand[name] for name in wanted] == [
            *("2", "East 1", "''=A1", "'=1+1", "3900", "-3900", "28900")
        ]
        assert draw[header.index("Tenpai")] == "'@河童"

    def test_a_workbook_holds_no_formula(self, played, organiser_client):
        book = load_workbook(io.BytesIO(organiser_client.get(f"{EXPORT}all.xlsx").content))
        assert book.sheetnames == ["Standings", "Games", "Hands"]
        cells = [cell for sheet in book for row in sheet for cell in row]
        assert {cell.data_type for cell in cells} == {"s", "n", "d"}
        [game] = book["Games"].iter_rows(min_row=2, values_only=True)
        assert game[3:9] == (datetime(2027, 1, 9, 23), 1, *NAMES)  # noqa: DTZ001

    @pytest.mark.parametrize("language", ["en", "ja"])
    def test_what_is_exported_imports_again(self, played, organiser_client, language):
        def download(name):
            return organiser_client.get(
                EXPORT + name, headers={"Accept-Language": language}
            ).content

        def table(event):
            return sorted((row.name, row.points) for row in standings(Audience.staff(event)))

        for name in ("standings.csv", "all.xlsx"):
            other = make_event("club", 0)
            import_players(other, *read(other, download(name)), **BY)
            assert sorted(other.players.values_list("name", flat=True)) == sorted(NAMES)
        for event in (other, played):
            import_sheet(event, *read(event, download("games.csv")), Reading(), **BY)
        assert other.games.get().started_at == NIGHT
        assert played.games.count() == 2
        assert table(other) == table(played)

    def test_queries_do_not_follow_the_games(
        self, played, organiser_client, django_assert_max_num_queries
    ):
        import_sheet(played, *read(played, f"{GAME}\n" * 30), Reading(), **BY)
        with django_assert_max_num_queries(22):
            assert organiser_client.get(f"{EXPORT}all.xlsx").content.startswith(b"PK")
        with django_assert_max_num_queries(28):
            assert len(organiser_client.get(f"{EXPORT}event.json").json()["games"]) == 32

    def test_the_page_offers_only_tables_that_exist(self, club, organiser_client):
        assert f"{EXPORT}hands.csv" in organiser_client.get(EXPORT).text
        assert organiser_client.get(f"{EXPORT}emails.csv").status_code == 404
