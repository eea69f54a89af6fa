"""The one error that users are meant to read, and help with wording it."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """A request that was not carried out. The message says why, in one line."""


def excerpt(value: object, limit: int = 60) -> str:
    """Quote what a user sent: short, and with control characters spelled out."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return "something too large to show"
    return text if len(text) <= limit else text[: limit - 3] + "..."


def unknown(kind: str, given: object, choices: Iterable[str]) -> Refusal:
    """Refuse a word that is not among the choices, naming the nearest one."""
    choices = list(choices)
    nearest = get_close_matches(given[:60].lower(), choices, 1) if isinstance(given, str) else []
    advice = f"Did you mean {nearest[0]}?" if nearest else f"Choose from: {', '.join(choices)}."
    return Refusal(f"Unknown {kind}: {excerpt(given)}. {advice}")
