"""What a page may follow. It is signed, so a stream needs no session and no query."""

from typing import NamedTuple, Self

from django.core.signing import Signer

STREAM_PATH = "/live/"
SALT = "taikai.live"


class Ticket(NamedTuple):
    """With a `url`, the content of that public page; without, only word that something changed."""

    event_id: int
    url: str = ""
    language: str = ""

    @classmethod
    def from_signed(cls, signed: str) -> Self:
        return cls(*Signer(salt=SALT).unsign_object(signed))

    @property
    def stream_url(self) -> str:
        return f"{STREAM_PATH}?ticket={Signer(salt=SALT).sign_object(self)}"
