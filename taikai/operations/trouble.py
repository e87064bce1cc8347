"""Putting a failure of the database into words that someone in the hall can act on."""

from tournament.refusal import Refusal, gettext_noop

POSTGRESQL_DISK_FULL = "53100"


def refusal_for(error: Exception) -> Refusal:
    cause = error.__cause__
    sqlite_code = getattr(cause, "sqlite_errorname", "")
    if (
        sqlite_code.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
        or getattr(cause, "sqlstate", "") == POSTGRESQL_DISK_FULL
    ):
        message = gettext_noop(
            "The server cannot write to its disk, which may be full. "
            "Ask the organiser to free some space, then try again."
        )
        return Refusal("disk_full", message)
    message = gettext_noop("The server cannot reach its database. Try again in a moment.")
    return Refusal("database_unavailable", message)
