"""One letter to the mail server."""

from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.core.mail import DNS_NAME, EmailMessage

from taikai.outbox.failure import Failure
from taikai.outbox.letters import Letter
from tournament.refusal import gettext_noop

FIRST_PERMANENT_CODE = 500


def send_mail(address: str, letter: Letter, identity: str) -> None:
    """`identity` is the same at every try, so a mailbox can tell a repeat after a crash."""
    headers = {"Message-ID": f"<{identity}@{DNS_NAME}>", "Auto-Submitted": "auto-generated"}
    subject = " ".join(letter.subject.split())
    try:
        EmailMessage(subject, letter.body, to=[address], headers=headers).send()
    except SMTPRecipientsRefused as error:
        [(code, _)] = error.recipients.values()
        message = gettext_noop("The mail server refused the player's address (SMTP %(code)s).")
        raise Failure(message, code, final=code >= FIRST_PERMANENT_CODE) from None
    except SMTPResponseException as error:
        code = error.smtp_code
        message = gettext_noop("The mail server refused the message (SMTP %(code)s).")
        raise Failure(message, code, final=code >= FIRST_PERMANENT_CODE) from None
    except OSError as error:
        message = gettext_noop("The mail server could not be reached (%(code)s).")
        raise Failure(message, type(error).__name__) from None
