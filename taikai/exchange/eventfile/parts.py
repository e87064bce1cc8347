"""What of each model is in the file. A test fails for a field that is not accounted for here."""

from dataclasses import dataclass

from django.db.models import Model

from scoring.models import Adjustment, Award, HandEntry, Result, Stake, Submission
from tournament.models import (
    Bye,
    Change,
    Cut,
    Draw,
    Event,
    Hall,
    Hanchan,
    Player,
    Proposal,
    Round,
    Seat,
    Table,
    Team,
)


@dataclass(frozen=True)
class Part:
    model: type[Model]
    written: str
    left_out: str = "id event"

    @property
    def fields(self) -> list[str]:
        return self.written.split()


# How a row names another: only players have ids in the file.
KEYS = {"team": "name", "player": "id", "table": "number", "round": "number", "game": "number"}

EVENT = Part(
    Event,
    "slug name format date time_zone language visibility announcement preset rules timetable "
    "prizes prizes_set_for unit chip_value stakes_rounding ranking run_length minimum_games "
    "tie_breaks capacity sign_up_open confirm_link_games fair_lottery wait_minutes "
    "wait_margin_minutes wait_began_at round_minutes time_up stage version frozen_in closed_at",
    left_out="id epoch standings_version deleted_at",
)
# Each of these comes after all that it names.
BEFORE_GAMES = {
    "teams": Part(Team, "name"),
    "players": Part(
        Player,
        "id name email site_name language team attendance waiting_in waiting_since",
        left_out="event name_key",
    ),
    "tables": Part(Table, "number is_open"),
    "rounds": Part(Round, "number method tables byes planned_in started_at ends_at"),
}
AFTER_GAMES = {
    "cuts": Part(Cut, "stage carry players added_in retired_in"),
    "adjustments": Part(Adjustment, "player stage points reason at added_in retired_in"),
    "awards": Part(Award, "player place amount paid_at"),
    "byes": Part(Bye, "player round given_in"),
    "draws": Part(Draw, "kind at players rounds seed fair candidates byes"),
    "halls": Part(
        Hall,
        "tables_fixed awaits_any_table drawn volunteers kept edited largest_pool",
        left_out="id event planned_for",
    ),
    "proposals": Part(Proposal, "tables table_numbers byes"),
    "changes": Part(Change, "version kind at actor game reason before after"),
}
LISTS = BEFORE_GAMES | AFTER_GAMES

TERMS = ("rules", "multiplier", "special_rules")  # in the game record itself; the rest is `meta`
GAME = Part(
    Hanchan,
    "number table round stage started_at started_in extra_minutes rules multiplier special_rules "
    "released_at released_in in_last_hand awaited status revision undone marks provisional "
    "unconfirmed dispute referee_called_at last_entry_at import_key",
    left_out="id event uid state entry_count last_key misfits",
)
IN_GAME = {
    "seats": Part(Seat, "wind player substitute fixed_points", left_out="id game released"),
    "entries": Part(HandEntry, "number key data added_in retired_in", left_out="id game"),
    "results": Part(
        Result, "player wind score place points chips added_in retired_in", "id event game"
    ),
    "submissions": Part(Submission, "key after data status entry_key actor at", "id event game"),
    "stakes": Part(Stake, "rate bets", left_out="id game"),
}
