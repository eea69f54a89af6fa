"""What people say to each other. It is kept in memory only."""

from collections import deque
from itertools import count
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.players.player import Player
from gofish_lan.host.settings import ChatMode

PHRASES = ("Hello!", "Good luck!", "Nice one!", "Oh no!", "Good game!", "Play again?")
CHAT_LENGTH = 200

_numbers = count(1)


class Remark(NamedTuple):
    number: int
    speaker: Player
    words: str
    after: tuple[int, int]
    """The game, and how many of its events had happened."""

    @property
    def text(self) -> str:
        return f"{self.speaker.name} says: {self.words}"


class Room:
    def __init__(self) -> None:
        self._remarks: deque[Remark] = deque(maxlen=40)

    def add(self, speaker: Player, words: str, after: tuple[int, int] = (0, 0)) -> None:
        self._remarks.append(Remark(next(_numbers), speaker, words, after))

    def heard_by(self, listener: Player) -> list[Remark]:
        return [
            remark
            for remark in self._remarks
            if remark.speaker.id not in listener.ignores
            and not (remark.speaker.muted or remark.speaker.removed)
        ]


def checked_words(speaker: Player, typed: str, mode: ChatMode) -> str:
    if mode == "off":
        raise Refusal("The host has turned chat off.")
    if speaker.muted:
        raise Refusal("The host has muted you.")
    words = clean(typed)
    if not words:
        raise Refusal("Type something to say first.")
    if len(words) > CHAT_LENGTH:
        raise Refusal(f"That is too long to say. The limit is {CHAT_LENGTH} letters.")
    if mode == "free":
        return words
    for phrase in PHRASES:
        if phrase[:-1].lower() == words.lower().rstrip("!?."):
            return phrase
    raise Refusal(f"The host allows only these: {' '.join(PHRASES)}")
