"""The one check between what a player types and everybody else: chat, names and table codes.

What it has seen and stopped is kept for the console, in memory only.
"""

import logging
from collections import deque
from itertools import count
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.names import squeezed
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.journal import PRIVATE
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.word_filter.filter import WordFilter

Kind = Literal["chat", "name", "code"]

_MOST_FLAGS = 30
_MOST_SAID = 300
_REFUSALS = {
    "chat": _("That has a word that is not allowed here. Please say it kindly."),
    "name": _("That name is not allowed here. Try another, or ask the host."),
    "code": _("That table code is not allowed here. Try another."),
}

log = logging.getLogger(__name__)


class Flag(NamedTuple):
    number: int
    by: Player | Device
    kind: Kind
    text: str
    word: str
    times: int
    stopped: bool
    """False for a name that is in use."""
    language: str | None


class Said(NamedTuple):
    when: float
    speaker: Player
    table: str | None
    words: Text


class Moderator:
    def __init__(self, runtime: Runtime, attendance: Attendance) -> None:
        self.flags: dict[Player | Device, Flag] = {}
        """Only the latest of each author, so that one cannot crowd out the others."""
        self.said: deque[Said] = deque(maxlen=_MOST_SAID)
        self._runtime = runtime
        self._attendance = attendance
        self._numbers = count(1)
        self._taken_away: deque[str] = deque(maxlen=_MOST_SAID)
        self.read_words()

    def read_words(self) -> None:
        settings, own = self._runtime.settings, self._runtime.switches
        self._filter = WordFilter(
            (*settings.blocked_words, *own.blocked_words),
            (
                *(x for x in settings.allowed_words if x not in own.blocked_words),
                *own.allowed_words,
            ),
        )

    def rude_word(self, text: str, kind: Kind, language: str | None = None) -> str | None:
        """The words of the host's language are always stopped, and those of `language` too."""
        settings = self._runtime.settings
        if not settings.filters or settings.alone:
            return None
        languages = dict.fromkeys(filter(None, (language, settings.language)))
        return next(filter(None, (self._filter.catch(text, kind, x) for x in languages)), None)

    def may_write(self, player: Player) -> bool:
        """Whether others may be shown words of this player's own choosing."""
        return self._runtime.settings.chat == "free" and not player.is_silenced

    def check(self, by: Player | Device, text: str, kind: Kind) -> None:
        """Refuse and flag what is rude. A visitor without a name may give only that."""
        if isinstance(by, Player) and not self.may_write(by):
            raise Refusal(_("The host does not let you write to the others just now."))
        self.screen(by, text, kind)

    def screen(self, by: Player | Device, text: str, kind: Kind) -> None:
        """For words that will be shown to nobody, but that tell of their author."""
        if word := self.rude_word(text, kind, self._language_of(by)):
            if self._runtime.is_class:  # Nobody tells on a colleague.
                self._flag(by, kind, text, word, stopped=True)
            raise Refusal(_REFUSALS[kind])

    def review_name(self, player: Player) -> None:
        if player in self.flags and not self.flags[player].stopped:
            del self.flags[player]
        if player.name_locked or player.full_name:
            return
        word = self.rude_word(player.name, "name", self._language_of(player))
        if word or _stem(player.name) in self._taken_away:
            self._flag(player, "name", player.name, word or "", stopped=False)

    def take_away(self, name: str) -> None:
        """Whoever takes it up is flagged, but not refused: the name itself may be harmless."""
        self._taken_away.append(_stem(name))

    def spelled_out(self, speaker: Player, words: str) -> str:
        """With the speaker's lines before it, while each is a letter or two."""
        for line in (each for each in reversed(self.said) if each.speaker is speaker):
            if not isinstance(line.words, str) or len(line.words) > 2 or len(words) > 30:
                break
            words = f"{line.words} {words}"
        return words

    def note(self, speaker: Player, table: str | None, words: Text) -> None:
        self.said.append(Said(self._runtime.clock.wall(), speaker, table, words))
        self._runtime.progress.post()

    def forget(self, player: Player) -> None:
        self.flags.pop(player, None)
        self.said = deque((x for x in self.said if x.speaker is not player), _MOST_SAID)

    def clear(self) -> None:
        self.flags.clear()
        self.said.clear()
        self._taken_away.clear()

    def _language_of(self, by: Player | Device) -> str | None:
        """The language on their screen, whether they chose it or their browser did."""
        if isinstance(by, Player):
            handle = self._attendance.present.get(by)
            return handle.language_code if handle else by.preferences.language
        return next((x.language_code for x in self._attendance.sessions if x.device is by), None)

    def _flag(self, by: Player | Device, kind: Kind, text: str, word: str, stopped: bool) -> None:
        before = self.flags.get(by)
        number, times = (before.number, before.times + 1) if before else (next(self._numbers), 1)
        self.flags[by] = Flag(number, by, kind, text, word, times, stopped, self._language_of(by))
        if len(self.flags) > _MOST_FLAGS:
            del self.flags[next(iter(self.flags))]
        if stopped and not before:
            who = by.name if isinstance(by, Player) else by.address
            log.warning("A rude word from %s was stopped.", who, extra=PRIVATE)
        self._runtime.progress.post()


def _stem(name: str) -> str:
    return squeezed(name).rstrip("0123456789") or name
