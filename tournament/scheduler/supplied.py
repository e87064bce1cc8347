"""Take a schedule that the organiser made elsewhere.

    rounds = accept_schedule(read_schedule(text), {number: player_id, ...})

Refusals name the round, the table and the player as the organiser wrote them.
"""

from collections.abc import Hashable, Mapping, Sequence

from pydantic import BaseModel, StrictInt, ValidationError

from tournament.refusal import Refusal, gettext_noop
from tournament.scheduler.history import as_table
from tournament.scheduler.rounds import Round, check_player_count, check_round_count


class _WrittenRound(BaseModel):
    tables: list[list[StrictInt]]


class _WrittenSchedule(BaseModel):
    rounds: list[_WrittenRound]


def write_schedule(rounds: Sequence[Round]) -> dict[str, object]:
    """The JSON of `taikai schedule --json`."""
    return {"rounds": [{"tables": list(map(list, r.tables)), "byes": list(r.byes)} for r in rounds]}


def read_schedule(text: str | bytes) -> list[list[list[int]]]:
    """Each round's tables from that JSON. Its byes are not read: they follow from the tables."""
    try:
        return [round_.tables for round_ in _WrittenSchedule.model_validate_json(text).rounds]
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal(
            "schedule_unreadable",
            gettext_noop("The schedule cannot be read at %(place)s: %(reason)s"),
            place="$" + "".join(f"[{part!r}]" for part in fault["loc"]),
            reason=fault["msg"],
        ) from error


def accept_schedule[Label: Hashable](
    rounds: Sequence[Sequence[Sequence[Label]]], players: Mapping[Label, int]
) -> list[Round]:
    """Check each round's tables, given in wind order. Whoever a round leaves out has a bye.

    `players` maps whatever the organiser calls a player, a number or a name, to their id.
    Repeats and uneven winds are the organiser's choice: show them with `Quality`.
    """
    check_player_count(len(set(players.values())))
    check_round_count(len(rounds))
    return [_accept_round(number, tables, players) for number, tables in enumerate(rounds, 1)]


def _accept_round[Label: Hashable](
    number: int, tables: Sequence[Sequence[Label]], players: Mapping[Label, int]
) -> Round:
    if not tables:
        raise Refusal("round_empty", gettext_noop("Round %(round)s has no tables."), round=number)
    seated: set[int] = set()
    for table_number, table in enumerate(tables, 1):
        where = {"round": number, "table": table_number}
        if len(table) != 4:
            raise Refusal(
                "table_size",
                gettext_noop("Round %(round)s, table %(table)s needs 4 players, not %(count)s."),
                **where,
                count=len(table),
            )
        for label in table:
            if label not in players:
                raise Refusal(
                    "schedule_unknown_player",
                    gettext_noop(
                        "Round %(round)s, table %(table)s: there is no player %(player)s."
                    ),
                    **where,
                    player=label,
                )
            if players[label] in seated:
                raise Refusal(
                    "schedule_seated_twice",
                    gettext_noop(
                        "Round %(round)s, table %(table)s: "
                        "player %(player)s already has a seat in this round."
                    ),
                    **where,
                    player=label,
                )
            seated.add(players[label])
    return Round(
        tuple(as_table(players[label] for label in table) for table in tables),
        tuple(sorted(set(players.values()) - seated)),
    )
