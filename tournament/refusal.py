"""The one way that the rules, the scheduler and the actions say no."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Mark a string for translation in code that must not import Django."""
    return message


class Refusal(Exception):
    """Input that cannot be taken: a stable code for programs and a sentence for people.

    The template stays untranslated until it is shown, so that each reader gets their language.
    """

    def __init__(self, code: str, template: str, /, **details: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.details = details

    def message(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template) % self.details

    def __str__(self) -> str:
        return self.message()


class Conflict(Refusal):
    """The input was sound, but someone else changed things first."""
