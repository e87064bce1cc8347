"""The rules of riichi mahjong as pure functions: entries in; scores and their working out."""

from scoring.engine.calculator import calculate
from scoring.engine.choices import legal_choices
from scoring.engine.dice import special_rule_for, wareme_seat
from scoring.engine.entries import Checkpoint, Entry, Finish, Hand, Transfer, Win, parse_entry
from scoring.engine.game import MAX_ENTRIES, Misfit, Replay, play, replay
from scoring.engine.needs import Need, needs
from scoring.engine.record import replay_record
from scoring.engine.settlement import SeatResult, Settlement, points_number, settle
from scoring.engine.state import GameState, in_last_hand, opening
from scoring.engine.step import Payment, ScoredWin, Step
from tournament.rules import Terms
from tournament.scheduler.windows import MAX_MULTIPLIER

__all__ = [
    "MAX_ENTRIES",
    "MAX_MULTIPLIER",
    "Checkpoint",
    "Entry",
    "Finish",
    "GameState",
    "Hand",
    "Misfit",
    "Need",
    "Payment",
    "Replay",
    "ScoredWin",
    "SeatResult",
    "Settlement",
    "Step",
    "Terms",
    "Transfer",
    "Win",
    "calculate",
    "in_last_hand",
    "legal_choices",
    "needs",
    "opening",
    "parse_entry",
    "play",
    "points_number",
    "replay",
    "replay_record",
    "settle",
    "special_rule_for",
    "wareme_seat",
]
