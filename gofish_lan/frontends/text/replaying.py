"""This module tells recorded games in sentences, with no host."""

from collections.abc import Iterator, Sequence

import gofish_lan.frontends.text.commands  # noqa: F401
from gofish_lan.common.link import Link
from gofish_lan.common.messages import Text, _, all_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.record import Record
from gofish_lan.frontends.screens.review import reviewed
from gofish_lan.frontends.text.lines import Lines
from gofish_lan.frontends.text.meaning import Meant, not_understood, phrasebook_of
from gofish_lan.frontends.text.reviewing import Reviewing
from gofish_lan.frontends.text.typed import number_up_to
from gofish_lan.language.catalogues import ENGLISH

_COMMANDS = ("next", "back", "hand", "all", "game", "repeat", "help", "quit")
_LONGEST_LINE = 200
# Translators: The commands are typed, and stay in English.
_HELP = _("Type next, back, next miss, a move's number, hand, all, game NUMBER, repeat or quit.")


class Replay:
    """A replay goes through the games of a file, with one of them open at a time."""

    def __init__(self, records: Sequence[Record], link: Link) -> None:
        self._records = records
        self._lines = Lines(link, has_terminal=False, longest=_LONGEST_LINE)
        self._number = 1
        self._reviewing = Reviewing(reviewed(records[0]))
        self._said: Sequence[Text] = ()

    def read_out(self) -> None:
        """Tell every game from start to end."""
        for number in range(1, len(self._records) + 1):
            self._say([*self._open(number), *self._the_rest()])

    async def converse(self) -> None:
        self._say([*self._open(1), _HELP])
        while True:
            try:
                if (line := await self._lines.read()) is None:
                    return
                meant = _meant(line.strip())
                if meant.command == "quit":
                    return
                self._say(self._obey(meant) or [not_understood(line, _COMMANDS).reason])
            except Refusal as refusal:
                self._say([refusal.reason])

    def _obey(self, meant: Meant) -> Sequence[Text]:
        reviewing, rest = self._reviewing, meant.rest.lower()
        match meant.command:
            case "next" if rest == "game":
                return self._open(self._number + 1)
            case "next":
                return reviewing.forward(rest == "miss")
            case "back":
                return reviewing.backward()
            case "review":
                return reviewing.hear(rest or str(reviewing.move))
            case "hand":
                return reviewing.hands()
            case "all":
                return list(self._the_rest()) or reviewing.forward()
            case "game":
                return self._open(max(1, number_up_to(rest or "1", len(self._records))))
            case "repeat":
                return self._said
            case "help":
                return [_HELP]
        return ()

    def _open(self, number: int) -> list[Text]:
        if number > len(self._records):
            raise Refusal(_("That was the last game."))
        self._number = number
        self._reviewing = reviewing = Reviewing(reviewed(self._records[number - 1]))
        title = _("Game {number} of {games}, with moves 0 to {last}: {names}.").filled(
            number=number,
            games=len(self._records),
            last=reviewing.last,
            names=all_of(reviewing.review.names),
        )
        return [title, *reviewing.hear("0")]

    def _the_rest(self) -> Iterator[Text]:
        while self._reviewing.move < self._reviewing.last:
            yield from self._reviewing.forward()

    def _say(self, lines: Sequence[Text]) -> None:
        self._said = lines
        self._lines.say(*map(ENGLISH.say, lines))


def _meant(line: str) -> Meant:
    """Return what a line means here. Enter alone steps on, and a number alone goes to that move."""
    if line.isdecimal():
        return Meant("review", line)
    first, _space, rest = line.lower().partition(" ")
    return phrasebook_of(ENGLISH).meant(line or "next") or Meant(first, rest.strip())
