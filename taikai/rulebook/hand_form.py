"""The calculator's form: a hand as the parts of an address, and as a question for the engine."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from scoring.engine import labels
from scoring.engine.entries import MAX_HAN
from scoring.engine.tiles.notation import parse_tiles
from taikai.rulebook.answering import Source
from taikai.templatetags.look import TILE_RUN, wind
from tournament.rules import DICE_TOTALS

INDICATORS = {"dora": "dora_indicators", "ura": "ura_indicators", "alice": "alice_flips"}
BONUSES = ("dora", "ura", "red", "alice")
FU = (20, 25, *range(30, 171, 10))
DEFAULTS = {"by": "tiles", "win_by": "ron", "seat_wind": "1", "round_wind": "0", "fu": "30"}


class NotationField(forms.CharField):
    def __init__(self, label: Any, example: str) -> None:
        typing = {"autocapitalize": "none", "spellcheck": "false", "placeholder": example}
        super().__init__(label=label, max_length=64, required=False, widget=forms.TextInput(typing))

    def to_python(self, value: Any) -> str:
        """A Japanese keyboard types full-width letters."""
        return re.sub(r"[\s,、]", "", unicodedata.normalize("NFKC", value or "").lower())


def _pick(label: Any, choices: Mapping[Any, Any], style: str = "") -> forms.Field:
    codes = {str(code): code for code in choices}
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=codes.get,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect({"class": style}) if style else forms.Select(),
    )


def _count(label: Any, most: int) -> forms.Field:
    widget = forms.NumberInput({"placeholder": "0", "inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=0, max_value=most, required=False, widget=widget
    )


class HandForm(forms.Form):
    hand = NotationField(_("Concealed tiles, with the winning tile"), "123m456p789s11z234s")
    win = NotationField(_("Winning tile, if not the last one typed"), "")
    riichi = forms.BooleanField(label=_("Riichi"), required=False)
    open = forms.BooleanField(label=_("Open hand"), required=False)

    def __init__(self, query: QueryDict, source: Source) -> None:
        data = query.copy()
        for name, value in DEFAULTS.items():
            data[name] = data.get(name) or value
        super().__init__(data)
        self.source = source
        self.fields.update(_value_fields() | _table_fields(source))
        self.is_valid()

    def clean(self) -> None:
        self.cleaned_data["riichi"] |= "double_riichi" in self.cleaned_data.get("situation", ())

    @property
    def special_rule(self) -> str | None:
        dice = self.cleaned_data.get("dice") if self.source.special_rules else None
        return self.source.rules.dice_map.get(dice or 0)

    @property
    def switched_off(self) -> list[str]:
        """The parts that the rules or the rest of the form leave without meaning."""
        rules, typed = self.source.rules, self.cleaned_data
        in_force = {
            "red": rules.red_fives or self.special_rule == "red_fives",
            "ura": rules.ura_dora and typed["riichi"],
            "alice": self.special_rule == "alice",
            "dice": self.source.special_rules,
            "reroll": self.special_rule == "wareme",
            "from": typed.get("win_by") == "ron",
        }
        return [part for part, is_on in in_force.items() if not is_on]

    def question(self) -> dict[str, Any] | None:
        """None until there is a hand to ask about."""
        typed, off = self.cleaned_data, self.switched_off
        value = self._tiles(off) if typed["by"] == "tiles" else self._stated(off)
        if value is None:
            return None
        keys = ("seat_wind", "round_wind", "riichi", "situation", "honba", "sticks", "liable")
        table = {key: typed[key] for key in (*keys, "from", "dice", "reroll") if key not in off}
        given = {key: each for key, each in table.items() if each is not None}
        return value | given | {"tsumo": typed["win_by"] == "tsumo"}

    def _tiles(self, off: list[str]) -> dict[str, Any] | None:
        typed = self.cleaned_data
        if not typed["hand"]:
            return None
        tiles = {
            "concealed": typed["hand"],
            "winning_tile": typed["win"] or _single_tiles(typed["hand"])[-1],
            "melds": [
                {"kind": kind, "tiles": meld}
                for kind in labels.MELDS
                for meld in _melds(typed[kind], 4 if kind.endswith("kan") else 3)
            ],
        }
        shown = {
            key: _single_tiles(typed[part]) for part, key in INDICATORS.items() if part not in off
        }
        return {"tiles": tiles | shown}

    def _stated(self, off: list[str]) -> dict[str, Any] | None:
        typed = self.cleaned_data
        if typed["yakuman"]:
            value = {"yakuman": typed["yakuman"]}
        elif typed["han"]:
            value = {"han": typed["han"], "fu": typed["fu"] if typed["han"] < 5 else None}
        else:
            return None
        bonus = {part: typed[f"{part}_han"] or 0 for part in BONUSES if part not in off}
        return value | {"bonus": bonus, "open": typed["open"]}

    def meld_fields(self) -> list[forms.BoundField]:
        return [self[kind] for kind in labels.MELDS]

    def bonus_fields(self) -> list[tuple[str, forms.BoundField]]:
        return [(part, self[f"{part}_han"]) for part in BONUSES]

    def indicator_fields(self) -> list[tuple[str, forms.BoundField]]:
        return [(part, self[part]) for part in INDICATORS]


def _single_tiles(text: str) -> list[str]:
    if text:
        parse_tiles(text, [])  # refuses what is not notation
    return [digit + suit for digits, suit in TILE_RUN.findall(text) for digit in digits]


def _melds(text: str, size: int) -> list[str]:
    tiles = _single_tiles(text)
    return ["".join(tiles[start : start + size]) for start in range(0, len(tiles), size)]


def _value_fields() -> dict[str, forms.Field]:
    ways = {"tiles": gettext("From the tiles"), "han": gettext("From han and fu")}
    indicators = {
        "dora": gettext("Dora indicators"),
        "ura": gettext("Ura dora indicators"),
        "alice": pgettext("tile picker", "Alice flips"),
    }
    melds = {kind: gettext(label) for kind, label in labels.MELDS.items()}
    han = {count: count for count in range(1, 14)}
    yakuman = {"": "–"} | {count: f"×{count}" for count in range(1, 7)}
    return {
        "by": _pick(gettext("Enter the hand"), ways, "segmented block"),
        "han": _pick(pgettext("calculator", "Han, with dora"), han, "chips"),
        "fu": _pick(pgettext("calculator", "Fu"), {fu: fu for fu in FU}),
        "yakuman": _pick(gettext("Yakuman"), yakuman),
        **{name: NotationField(label, "") for name, label in (melds | indicators).items()},
        **{f"{part}_han": _count(gettext(labels.YAKU[part]), MAX_HAN) for part in BONUSES},
    }


def _table_fields(source: Source) -> dict[str, forms.Field]:
    winds = {seat: wind(seat) for seat in range(4)}
    ways = {way: gettext(labels.OUTCOMES[way]) for way in ("ron", "tsumo")}
    totals: dict[Any, Any] = {"": "–"} | {total: total for total in DICE_TOTALS}
    picks = {
        total: f"{total} · {gettext(labels.SPECIAL_RULES[rule])}"
        for total, rule in source.rules.dice_map.items()
    }
    return {
        "win_by": _pick(pgettext("calculator", "Won by"), ways, "segmented block"),
        "seat_wind": _pick(pgettext("calculator", "Winner's seat"), winds, "segmented block"),
        "round_wind": _pick(
            pgettext("calculator", "Round"), dict([*winds.items()][:3]), "segmented block"
        ),
        "situation": forms.MultipleChoiceField(
            choices={code: gettext(label) for code, label in labels.SITUATIONS.items()},
            widget=forms.CheckboxSelectMultiple,
            required=False,
        ),
        "honba": _count(gettext("Honba"), 999),
        "sticks": _count(pgettext("calculator", "Others' sticks"), 999),
        "from": _pick(
            pgettext("calculator", "Dealt in"), {"": gettext("Player on the left")} | winds
        ),
        "liable": _pick(gettext("Pao"), {"": "–"} | winds),
        "dice": _pick(pgettext("calculator", "Dice"), totals | picks),
        "reroll": _pick(pgettext("calculator", "Second roll"), totals),
    }
