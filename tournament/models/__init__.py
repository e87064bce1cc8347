from tournament.models.access import AccessLink, Membership, Role
from tournament.models.change import Change, ChangeKind
from tournament.models.event import Event
from tournament.models.hanchan import Hanchan, Seat, Table
from tournament.models.player import Attendance, Player, Team
from tournament.models.proposal import Bye, Draw, Hall, Proposal
from tournament.models.round import Cut, Round

__all__ = [
    "AccessLink",
    "Attendance",
    "Bye",
    "Change",
    "ChangeKind",
    "Cut",
    "Draw",
    "Event",
    "Hall",
    "Hanchan",
    "Membership",
    "Player",
    "Proposal",
    "Role",
    "Round",
    "Seat",
    "Table",
    "Team",
]
