"""The shape of what is written down about a game: hands, and a referee's rulings."""

from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, StrictBool, model_validator

from tournament.refusal import Refusal, gettext_noop
from tournament.rules.ruleset import Abort, Offence
from tournament.rules.strict import SetOf, StrictModel, at_most, whole

Outcome = Literal["ron", "tsumo", "draw", "abort", "nagashi", "chombo", "riichi_bust"]
Situation = Literal[
    "ippatsu", "double_riichi", "last_tile", "rinshan", "chankan", "first_turn", "furiten"
]
MeldKind = Literal["chi", "pon", "open_kan", "added_kan", "closed_kan"]

MAX_HAN = 200
MAX_REASON = 500
MAX_SCORE = 10_000_000

Seat = Annotated[int, whole(0, 3)]
Dice = Annotated[int, whole(2, 12)]
Counter = Annotated[int, whole(0, 999)]
BonusHan = Annotated[int, whole(0, MAX_HAN)]
Amount = Annotated[int, whole(100, MAX_SCORE, 100)]
Score = Annotated[int, whole(-MAX_SCORE, MAX_SCORE, 100)]
Scores = tuple[Score, Score, Score, Score]
ChipCount = Annotated[int, whole(-9999, 9999)]
Chips = tuple[ChipCount, ChipCount, ChipCount, ChipCount]
# An entry may be stored without being played, and PostgreSQL stores no NUL.
Text = Annotated[str, Field(strict=True, pattern=r"^[^\x00]*$")]
Notation = Annotated[Text, Field(max_length=64)]
_SORTED = AfterValidator(lambda items: tuple(sorted(items)))


class Bonus(StrictModel):
    dora: BonusHan = 0
    ura: BonusHan = 0
    red: BonusHan = 0
    alice: BonusHan = 0

    @property
    def han(self) -> int:
        return self.dora + self.ura + self.red + self.alice


class Meld(StrictModel):
    kind: MeldKind
    tiles: Notation


class Tiles(StrictModel):
    concealed: Notation
    winning_tile: Notation
    melds: Annotated[tuple[Meld, ...], at_most(4)] = ()
    dora_indicators: Annotated[tuple[Notation, ...], at_most(5)] = ()
    ura_indicators: Annotated[tuple[Notation, ...], at_most(5)] = ()
    alice_flips: Annotated[tuple[Notation, ...], at_most(42)] = ()


class Claim(StrictModel):
    """A winning hand's worth, given in one of four ways."""

    situation: SetOf[Situation] = ()
    han: Annotated[int, whole(1, MAX_HAN)] | None = None
    fu: Annotated[int, whole(20, 170)] | None = None
    yakuman: Annotated[int, whole(0, 7)] = 0
    called: Annotated[tuple[Amount, ...], at_most(2), _SORTED] = ()
    tiles: Tiles | None = None
    bonus: Bonus = Bonus()
    open: StrictBool = False

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        ways = (self.han, self.yakuman, self.called, self.tiles)
        if sum(map(bool, ways)) != 1 or (self.fu and not self.han):
            raise Refusal(
                "malformed",
                gettext_noop("Give a win in one way: han and fu, yakuman, called points or tiles."),
            )
        if self.tiles and (self.open or self.bonus.han):
            raise Refusal(
                "malformed",
                gettext_noop("With tiles, leave out “bonus” and “open”: they are worked out."),
            )
        return self


class Win(Claim):
    winner: Seat
    discarder: Seat | None = Field(default=None, alias="from")
    liable: Seat | None = None


class _Entry(StrictModel):
    is_ruling: ClassVar[bool] = True
    reason: Annotated[Text, Field(max_length=MAX_REASON)] = ""

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


# The keys that only some outcomes have, and the one of them that each cannot do without.
_OUTCOMES_OF_KEY = {
    "wins": ("ron", "tsumo"),
    "tenpai": ("draw", "nagashi"),
    "nagashi": ("nagashi",),
    "abort": ("abort",),
    "offenders": ("chombo", "riichi_bust"),
}


class Hand(_Entry):
    is_ruling: ClassVar[bool] = False
    outcome: Outcome
    wins: Annotated[tuple[Win, ...], at_most(3)] = ()
    riichi: SetOf[Seat] = ()
    fines: Annotated[tuple[Seat, ...], at_most(40), _SORTED] = ()
    dice: Dice | None = None
    reroll: Dice | None = None
    tenpai: SetOf[Seat] = ()
    dead: SetOf[Seat] = ()
    nagashi: SetOf[Seat] = ()
    abort: Abort | None = None
    offenders: SetOf[Seat] = ()
    offence: Offence | None = None
    stop: StrictBool = False

    @property
    def dice_forgotten(self) -> bool:
        return self.dice is None and "dice" in self.model_fields_set

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | ({"dice": None} if self.dice_forgotten else {})

    @model_validator(mode="after")
    def _keys_fit_outcome(self) -> Self:
        for key, outcomes in _OUTCOMES_OF_KEY.items():
            given, wanted = bool(getattr(self, key)), self.outcome in outcomes
            if given and not wanted:
                raise Refusal(
                    "malformed",
                    gettext_noop("“%(field)s” does not go with the outcome “%(outcome)s”."),
                    field=key,
                    outcome=self.outcome,
                )
            if wanted and not given and key != "tenpai":
                raise Refusal("malformed", gettext_noop("“%(field)s” is missing."), field=key)
        return self


class Transfer(_Entry):
    outcome: Literal["transfer"]
    payer: Seat = Field(alias="from")
    payee: Seat = Field(alias="to")
    amount: Amount


class Checkpoint(_Entry):
    outcome: Literal["checkpoint"]
    scores: Scores
    round: Annotated[int, whole(0, 11)]
    honba: Counter = 0
    sticks: Counter = 0


class Finish(_Entry):
    outcome: Literal["finish"]
    final_scores: Scores | None = None
    chips: Chips | None = None


Entry = Hand | Transfer | Checkpoint | Finish

_KINDS: dict[str, type[Entry]] = {
    outcome: kind
    for kind in get_args(Entry)
    for outcome in get_args(kind.model_fields["outcome"].annotation)
}


def parse_entry(data: object) -> Entry:
    outcome = data.get("outcome") if isinstance(data, dict) else None
    # Hand words the complaint when the outcome is missing or unknown.
    return (_KINDS.get(outcome, Hand) if isinstance(outcome, str) else Hand).parse(data)
