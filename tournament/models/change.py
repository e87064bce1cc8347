from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.hanchan import Hanchan

MAX_REASON_LENGTH = 500


class ChangeKind(models.TextChoices):
    EVENT_CREATED = "event_created", _("Event created")
    SETTINGS_CHANGED = "settings_changed", _("Settings changed")
    RULES_CHANGED = "rules_changed", _("Rules changed")
    TIMETABLE_CHANGED = "timetable_changed", _("Timetable changed")
    PRIZES_CHANGED = "prizes_changed", _("Prizes changed")
    ANNOUNCED = "announced", _("Announcement changed")
    FROZEN = "frozen", _("Public standings frozen")
    REVEALED = "revealed", _("Standings revealed")
    EVENT_CLOSED = "event_closed", _("Event closed")
    EVENT_REOPENED = "event_reopened", _("Event reopened")
    EVENT_DELETED = "event_deleted", _("Event deleted")
    EVENT_RESTORED = "event_restored", _("Event restored")
    EVENT_IMPORTED = "event_imported", _("Event imported")
    BACKUP_RESTORED = "backup_restored", _("Backup restored")
    PRIZE_PAID = "prize_paid", _("Prize marked paid or unpaid")
    STAKES_CHANGED = "stakes_changed", _("Side stakes changed")
    PEOPLE_CHANGED = "people_changed", _("Staff changed")
    LINKS_CHANGED = "links_changed", _("Links changed")
    PLAYERS_ADDED = "players_added", _("Players added")
    PLAYER_CHANGED = "player_changed", _("Player changed")
    PLAYER_REMOVED = "player_removed", _("Player removed")
    SIGNED_UP = "signed_up", _("Player signed up")
    PROMOTED = "promoted", _("Player moved up from the waiting list")
    EMAILS_ERASED = "emails_erased", _("E-mail addresses erased")
    ATTENDANCE_CHANGED = "attendance_changed", _("Attendance changed")
    TABLES_CHANGED = "tables_changed", _("Tables changed")
    WAIT_CHANGED = "wait_changed", _("Wait changed")
    PROPOSED = "proposed", _("Seating proposed")
    PROPOSAL_CHANGED = "proposal_changed", _("Proposal changed")
    SCHEDULE_CHANGED = "schedule_changed", _("Schedule changed")
    CUT_MADE = "cut_made", _("Cut changed")
    CLOCK_CHANGED = "clock_changed", _("Round clock changed")
    GAMES_STARTED = "games_started", _("Games started")
    RESULTS_IMPORTED = "results_imported", _("Results imported")
    MARKED = "marked", _("Hand in play marked")
    HAND_RECORDED = "hand_recorded", _("Hand entered")
    GAME_FINISHED = "game_finished", _("Game finished")
    ENTRY_HELD = "entry_held", _("Entry kept for review")
    ENTRY_DISMISSED = "entry_dismissed", _("Kept entry dismissed")
    HAND_UNDONE = "hand_undone", _("Hand undone")
    HAND_RESTORED = "hand_restored", _("Hand put back")
    GAME_CORRECTED = "game_corrected", _("Game corrected")
    SEATS_CORRECTED = "seats_corrected", _("Seats changed")
    START_CORRECTED = "start_corrected", _("Start time corrected")
    GAME_RESCORED = "game_rescored", _("Game re-scored")
    GAME_REOPENED = "game_reopened", _("Game reopened")
    GAME_CONFIRMED = "game_confirmed", _("Game confirmed")
    GAME_VOIDED = "game_voided", _("Game voided")
    GAME_UNVOIDED = "game_unvoided", _("Void game restored")
    DISPUTE_CHANGED = "dispute_changed", _("Dispute opened or settled")
    REFEREE_CALL = "referee_call", _("Referee called or call answered")
    ADJUSTED = "adjusted", _("Penalty or bonus changed")


class Change(models.Model):
    """One version of an event: the audit log, and what the push and the messages follow."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    version = models.BigIntegerField()
    kind = models.CharField(max_length=24)
    at = models.DateTimeField()
    actor = models.CharField(max_length=150, blank=True)  # blank: Taikai itself
    game = models.ForeignKey(Hanchan, models.CASCADE, null=True, related_name="changes")
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint("event", "version", name="one_change_per_version")]

    @property
    def label(self) -> str:
        return str(ChangeKind(self.kind).label)
