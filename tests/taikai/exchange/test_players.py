import io

import pytest
from django.core.management import CommandError, call_command

from taikai.exchange.sheets.roster import import_players, plan_players
from tests.cast import refused
from tests.taikai.exchange.conftest import BY, problems, read, workbook

CLEAN = "番号,氏名,メールアドレス,チーム\n1,河童 太郎,kappa@example.org,赤\n2,髙橋 鵺,,青\n"
FOUND = [("河童 太郎", "kappa@example.org", "赤"), ("髙橋 鵺", "", "青")]
CELLS = [line.split(",") for line in CLEAN.splitlines()]
SAVED_AS = {
    "utf-8": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "cp932": CLEAN.replace("\n", "\r\n").encode("cp932"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "declared separator": "sep=|\n" + CLEAN.replace(",", "|"),
    "title and gaps": "参加者,,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "padding": CLEAN.replace(",", " ,\u3000"),
    "full width": CLEAN.replace("kappa@", "ｋａｐｐａ＠").replace("氏名", "氏　名"),
    "total and numbered blanks": CLEAN + "3,,,\n合計,2名,,\n",
    "repeated header": CLEAN + CLEAN.splitlines()[0],
    "fenced": f"```csv\n{CLEAN}```",
    "no address": CLEAN.replace(",,", ",なし,"),
    "english": "No.,Player name (required),E-mail,Team name\n" + CLEAN.partition("\n")[2],
    "two name columns": "姓,名,Mail,Team\n河童,太郎,kappa@example.org,赤\n髙橋,鵺,,青",
    "reading first": "氏名（フリガナ）,お名前,メール,チーム\n"
    + CLEAN.partition("\n")[2].replace("1,", "カッパ,").replace("2,", "ヌエ,"),
    "xlsx": workbook([["名簿"], [], *CELLS]),
    "xlsx with a cover": workbook([["お知らせ"]], CELLS),
}


def found(event, sheet):
    plan = plan_players(event, *read(event, sheet))
    assert problems(plan) == []
    return [(player.name, player.email, team) for _, player, team in plan.new]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_roster_reads_the_same_however_it_was_saved(club, form):
    assert found(club, SAVED_AS[form]) == FOUND


def codes(event, sheet):
    return [refusal.code for _, refusal in plan_players(event, *read(event, sheet)).problems]


def test_a_first_row_that_may_be_a_title_is_not_guessed_at(club):
    assert codes(club, "Spring Cup\n\nKappa\nTengu\nNue") == ["title_or_name"]
    for clear in ("Kappa\n\nTengu\n\nNue", "Cup\n\nName\nKappa\nTengu\nNue", "Kappa\nTengu\n\nNue"):
        assert [name for name, _, _ in found(club, clear)] == ["Kappa", "Tengu", "Nue"]


def test_addresses_alone_are_not_taken_for_names(club):
    assert codes(club, "メール\nkappa@example.org\nnue@example.org") == ["missing_columns"]


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Ann\n東\n\nTengu, Bo\n007\n", ["Ann", "東", "Tengu, Bo", "007"]),
        ("Name\nAnn\nBo", ["Ann", "Bo"]),
        ("Player 1\nPlayer 2\nPlayer 3", ["Player 1", "Player 2", "Player 3"]),
        ("1\tAnn\n2\tBo", ["Ann", "Bo"]),
        ("a@example.org,Ann\nb@example.org,Bo", ["Ann", "Bo"]),
        ("Spring Cup\n\nAnn,a@example.org\nBo,b@example.org", ["Ann", "Bo"]),
        ("Pelaaja;Osoite\nAnn;a@example.org\nBo;b@example.org", ["Ann", "Bo"]),
        ("Last name,First name\nKappa,Ann", ["Ann Kappa"]),
        ("Name;Ort\r\nJosé Müller;Köln\r\n".encode("cp1252"), ["José Müller"]),
        (workbook([["Tengu, Bo"], ["Kappa, Ann"], [7]]), ["Tengu, Bo", "Kappa, Ann", "7"]),
    ],
    ids=range(10),
)
def test_the_names_are_found(club, sheet, names):
    assert [name for name, *_ in found(club, sheet)] == names


def test_each_bad_row_is_named_and_nothing_is_saved(club):
    sheet = f"Name,Email\nAnn,\n\nＡＮＮ,\nBo,nowhere\n,c@example.org\n{'x' * 61},\nCy,"
    assert problems(plan_players(club, *read(club, sheet))) == [
        (4, "duplicate_name"),
        (5, "bad_value"),
        (6, "empty_name"),
        (7, "name_too_long"),
    ]
    with refused("bad_rows"):
        import_players(club, *read(club, sheet), **BY)
    assert not club.players.exists()


def test_importing_twice_adds_nothing(club):
    import_players(club, *read(club, CLEAN), **BY)
    version = club.version
    assert len(import_players(club, *read(club, CLEAN), **BY).present) == 2
    assert club.version == version
    import_players(club, *read(club, CLEAN + "3,獏,,赤"), **BY)
    teams = list(club.players.values_list("name", "team__name"))
    assert teams == [("河童 太郎", "赤"), ("髙橋 鵺", "青"), ("獏", "赤")]
    assert "kappa@" not in str(list(club.changes.values()))


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("1,2\n3,4", "missing_columns"),
        ("\n".join(f"P{n}" for n in range(1025)), "too_many_players"),
    ],
    ids=["numbers", "too many"],
)
def test_what_is_wrong_with_the_whole_sheet(club, sheet, code):
    assert problems(plan_players(club, *read(club, sheet))) == [(None, code)]


class TestCommand:
    @pytest.fixture
    def command(self, club, tmp_path):
        def run(data, *options, slug="club"):
            (tmp_path / "sheet").write_bytes(data)
            out, run.errors = io.StringIO(), io.StringIO()
            arguments = [slug, tmp_path / "sheet", *options]
            call_command("import_players", *arguments, stdout=out, stderr=run.errors)
            return out.getvalue().splitlines()

        return run

    def test_it_prints_the_names_and_a_dry_run_saves_nothing(self, club, command):
        names = ["河童 太郎", "髙橋 鵺"]
        assert command(SAVED_AS["cp932"], "--dry-run") == names
        assert not club.players.exists()
        assert command(SAVED_AS["xlsx"]) == names
        assert "Passed over row 1" in command.errors.getvalue()
        assert command(SAVED_AS["cp932"]) == []
        assert club.players.count() == 2

    def test_one_japanese_name_among_latin_ones_is_read(self, command):
        names = ["猫又 ゆい", "Lee Ann", "Bo Eve", "Ann Jones", "Bo Dee", "Carl Eve", "Bo Bo"]
        assert command("\r\n".join(names).encode("cp932")) == names

    def test_short_utf_8_is_not_taken_for_windows_1252(self, command):
        names = ["tanuki99", "河童太郎", "Bo Tengu"]
        assert command("\n".join(names).encode()) == names

    def test_an_encoding_can_be_named(self, command):
        assert command("Bo Tengu\n河童 太郎\n".encode(), "--encoding=utf_8")[1] == "河童 太郎"

    def test_it_names_bad_rows(self, command):
        with pytest.raises(CommandError, match="Nothing was imported"):
            command(b"Ann\nann")
        assert command.errors.getvalue().startswith("Row 2: “ann” looks like a duplicate")

    def test_results_and_unknown_events_are_refused(self, command):
        with pytest.raises(CommandError, match="looks like results"):
            command(b"A,B,C,D,25000,25000,25000,25000")
        with pytest.raises(CommandError, match="The latest events: club"):
            command(b"Ann", slug="clud")
