"""The moderator is the one check on what a player types for others: chat, names and codes.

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
    """A flag tells the console of a rude word, and of the player or visitor who typed it."""

    number: int
    by: Player | Device
    kind: Kind
    text: str
    word: str
    times: int
    stopped: bool
    """This is false for a name that is in use, which nothing has stopped."""
    language: str | None


class Said(NamedTuple):
    """This is a line of chat as the console sees it.

    It has no table if it was said in the lobby.
    """

    when: float
    speaker: Player
    table: str | None
    words: Text


class Moderator:
    """The moderator refuses rude words, and keeps the flags and the chat for the console."""

    def __init__(self, runtime: Runtime, attendance: Attendance) -> None:
        self.flags: dict[Player | Device, Flag] = {}
        """Only each author's latest flag is kept, so that one cannot crowd out the others."""
        self.said: deque[Said] = deque(maxlen=_MOST_SAID)
        self._runtime = runtime
        self._attendance = attendance
        self._numbers = count(1)
        self._taken_away: deque[str] = deque(maxlen=_MOST_SAID)
        self.read_words()

    def read_words(self) -> None:
        """Build the filter afresh.

        A word that the group blocks is blocked, whatever the file allows.
        """
        settings, own = self._runtime.settings, self._runtime.switches
        blocked = (*settings.blocked_words, *own.blocked_words)
        still_allowed = (word for word in settings.allowed_words if word not in own.blocked_words)
        self._filter = WordFilter(blocked, (*still_allowed, *own.allowed_words))

    def rude_word(self, text: str, kind: Kind, language: str | None = None) -> str | None:
        """Return a word of the text that is rude in the host's language or in `language`."""
        settings = self._runtime.settings
        if not settings.filters or settings.alone:
            return None
        for code in dict.fromkeys((language, settings.language)):
            if code and (word := self._filter.catch(text, kind, code)):
                return word
        return None

    def may_write(self, player: Player) -> bool:
        """Return whether others may be shown words of this player's own choosing."""
        return self._runtime.settings.chat == "free" and not player.is_silenced

    def check(self, by: Player | Device, text: str, kind: Kind) -> None:
        """Refuse a text that is rude, or that comes from a player who may not write to others."""
        if isinstance(by, Player) and not self.may_write(by):
            raise Refusal(_("The host does not let you write to the others just now."))
        self.screen(by, text, kind)

    def screen(self, by: Player | Device, text: str, kind: Kind) -> None:
        """Refuse a text that is rude, and in a class flag it.

        Unlike `check`, this lets a silenced player through. It suits words that will be shown to
        nobody, but that tell of their author.
        """
        if word := self.rude_word(text, kind, self._language_of(by)):
            if self._runtime.is_class:  # Nobody tells on a colleague.
                self._flag(by, kind, text, word, stopped=True)
            raise Refusal(_REFUSALS[kind])

    def review_name(self, player: Player) -> None:
        """Flag a name in use if it is rude or was taken from somebody, and unflag it if not."""
        if player in self.flags and not self.flags[player].stopped:
            del self.flags[player]
        if player.name_locked or player.full_name:
            return
        word = self.rude_word(player.name, "name", self._language_of(player))
        if word or _stem(player.name) in self._taken_away:
            self._flag(player, "name", player.name, word or "", stopped=False)

    def take_away(self, name: str) -> None:
        """Remember a name that the console has taken from somebody.

        Whoever takes it up is flagged, but not refused: the name itself may be harmless.
        """
        self._taken_away.append(_stem(name))

    def with_recent_letters(self, speaker: Player, words: str) -> str:
        """Return the words after the speaker's last lines, as far back as each is a letter or two.

        That catches a rude word that is spelled out over several lines.
        """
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
        """Return the language on somebody's screen, whether they chose it or their browser did."""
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
    """Return a name without case, accents, spaces or a number at its end."""
    return squeezed(name).rstrip("0123456789") or name
