"""Chat is what people say to each other. It is kept in memory only."""

from collections import deque
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.api.commands import PHRASES
from gofish_lan.host.api.limits import CHAT_LENGTH
from gofish_lan.host.players.player import Player
from gofish_lan.language.catalogues import Language
from gofish_lan.values.group_settings import ChatMode

_numbers = count(1)


class Line(NamedTuple):
    number: int
    speaker: Player
    words: Text
    game: int
    after: int
    """This many of that game's events had happened when the line was said."""
    unheard_by: set[str]


class Chat:
    """A chat holds the latest lines that were said at one table, or in the lobby."""

    def __init__(self) -> None:
        self._lines: deque[Line] = deque(maxlen=40)

    def add(self, speaker: Player, words: Text, game: int = 0, after: int = 0) -> None:
        self._lines.append(Line(next(_numbers), speaker, words, game, after, set()))

    def drop(self, is_unwanted: Callable[[Line], object]) -> None:
        kept = [line for line in self._lines if not is_unwanted(line)]
        self._lines = deque(kept, self._lines.maxlen)

    def withhold(self, speaker: Player, listener: Player) -> None:
        """Keep what the speaker has said so far from the listener, even after they are unmuted."""
        for line in self._lines:
            if line.speaker is speaker:
                line.unheard_by.add(listener.id)

    def heard_by(self, listener: Player) -> list[Line]:
        return [
            line
            for line in self._lines
            if line.speaker.id not in listener.has_muted and listener.id not in line.unheard_by
        ]


def checked_words(typed: str, mode: ChatMode, language: Language) -> Text:
    """Return what was typed as it may be said, or refuse it.

    Where chat is not free, it must be one of the ready-made phrases.
    """
    words = clean(typed)
    if not words:
        raise Refusal(_("Type something to say first."))
    if len(words) > CHAT_LENGTH:
        raise Refusal(_("That is too long to say. The limit is {most} letters.", most=CHAT_LENGTH))
    if mode == "free":
        return words
    for phrase in PHRASES:
        if _bare(language.say(phrase)) == _bare(words):
            return phrase
    raise Refusal(_("The host allows only these: {phrases}", phrases=sentences(*PHRASES)))


def _bare(words: str) -> str:
    return words.lower().rstrip("!?.")
