"""A refusal is the one error that users are meant to read. This module helps to word it."""

from collections.abc import Iterable
from difflib import get_close_matches

from gofish_lan.common.messages import Message, Text, _, in_a_row, sentences


class Refusal(Exception):
    """A request was not carried out, and the reason says why in one line.

    A reason that a player may read is a `Message`. `str` gives it in English.
    """

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


def excerpt(value: object, limit: int = 60) -> str:
    """Quote what a user sent, cut short and with control characters spelled out."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return "…"
    return text if len(text) <= limit else text[: limit - 3] + "..."


def unknown(complaint: Message, given: object, choices: Iterable[str]) -> Refusal:
    """Refuse a word that is not among the choices, naming the nearest one.

    `complaint` is a sentence with the placeholder `{given}`.
    """
    choices = list(choices)
    nearest = get_close_matches(given[:60].lower(), choices, 1) if isinstance(given, str) else []
    if nearest:
        advice = _("Did you mean {word}?", word=nearest[0])
    else:
        advice = _("Choose from: {words}.", words=in_a_row(choices))
    return Refusal(sentences(complaint.filled(given=excerpt(given)), advice))
