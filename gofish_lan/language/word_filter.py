"""Catch rude words."""

from collections.abc import Iterable
from typing import Literal


class WordFilter:
    def __init__(
        self,
        blocked: Iterable[str] = (),
        allowed: Iterable[str] = (),
        languages: Iterable[str] = ("en",),
    ) -> None:
        self._words = set(blocked) - set(allowed)

    def catch(self, text: str, kind: Literal["chat", "name", "code"] = "chat") -> str | None:
        return next((word for word in self._words if word in text.lower()), None)
