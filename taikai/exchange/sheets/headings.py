"""What a column's heading says, in Japanese or English."""

import re
import unicodedata
from typing import NamedTuple

# The first that fits counts, so "team name" is a team and "game date" a date.
_WORDS = {
    "email": r"\be? ?mail|メール|メアド",
    "team": r"\bteam|チーム",
    "site_name": r"\b(site|tenhou|majsoul|mahjong soul|online|handle|discord)\b|サイト|天鳳|雀魂",
    "date": (
        r"\b(date|day|datum|timestamp|datetime|when)\b"
        r"|日付|日時|対局日|開催日|^日$|月日|日にち|タイムスタンプ"
    ),
    "time": r"\b(time|start|started|zeit|uhrzeit|heure)\b|時刻|時間|開始",
    "chips": r"\bchips?\b|チップ|祝儀",
    "score": r"\b(scores?|scr|raw)\b|素点|点数|持ち?点|得点|点棒|スコア",
    "points": r"\b(points?|pts?|punkte)\b|ポイント|収支",
    "other": (
        r"\b(rk|rank|place|pos|no|nr|number|[a-z]?id|games?|table|round|season|notes?|comments?"
        r"|remarks?|kana|club|country|phone|status|multiplier|prize)\b|^#$"
        r"|順位|着順|番号|回戦|半荘|卓|備考|メモ|ふりがな|フリガナ|よみ|読み|カナ|かな|所属|電話|倍率|賞金"
    ),
    "nickname": r"\bnick ?(name)?\b|ニックネーム|ハンドル|^hn$",
    "family": r"\b(last ?name|family ?name|surname|nachname)\b|^(姓|名字|苗字)$",
    "given": r"\b(first ?name|given ?name|forename|vorname|prénom)\b|^名$",
    "name": (
        r"^((full|your|display|east|south|west|north|[eswn]|\d) )?"
        r"((names?|players?|participants?|entrants?|members?"
        r"|spieler|teilnehmer|nom|naam|joueur) ?)+"
        r"( (east|south|west|north|[eswn]|\d))?$"
        r"|^([東南西北]家? ?)?(お?名前|氏名|なまえ"
        r"|(選手|参加者|プレイヤー|プレーヤー|対局者|メンバー|雀士)"
        r"(名|氏名)?)( ?([東南西北]家?|\d))?$"
    ),
}
_SEATS = (
    r"\b(e|east|1|1st)\b|東|起家",
    r"\b(s|south|2|2nd)\b|南",
    r"\b(w|west|3|3rd)\b|西",
    r"\b(n|north|4|4th)\b|北",
)
_ONLY_A_SEAT = re.compile(r"[eswn]|east|south|west|north|p \d|[東南西北起]家?|\d [位着]")
_TOTAL = re.compile(r"(grand |sub)?totals?|sum|summe|gesamt|合計|総計|小計|計")


class Heading(NamedTuple):
    word: str = ""
    seat: int | None = None


def read_heading(cell: str) -> Heading:
    text = _plain(cell)
    seat = next((seat for seat, words in enumerate(_SEATS) if re.search(words, text)), None)
    if _ONLY_A_SEAT.fullmatch(text):
        return Heading("seat", seat)
    # "氏名（フリガナ）" is a reading, but "Name (required)" is a name.
    for form in (text, _plain(re.sub(r"[(（【][^(（【]*[)）】]", " ", cell))):
        if word := next((word for word, words in _WORDS.items() if re.search(words, form)), ""):
            return Heading(word, seat)
    return Heading("", seat)


def says_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    """Lower-case words with single spaces: "EastScore_1" is "east score 1"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", cell)).casefold()
    text = " ".join(re.findall(r"\d+(?:st|nd|rd|th)?|[^\W\d_]+|#", text))
    return re.sub(r"(?<=[一-龥]) (?=[一-龥]$)", "", text)  # 氏　名
