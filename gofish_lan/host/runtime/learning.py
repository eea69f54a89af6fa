"""What the pupils of the group know and confuse. It follows from their stored answers."""

import sqlite3
from collections import Counter, defaultdict

from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.practice.hardest import hardest
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.store import answers
from gofish_lan.values.results import Answer

_Misses = defaultdict[Fact, Counter[str]]
"""For each fact, how often each answer was given in place of the right one."""


class Learning:
    """Each part is read once. Whoever stores an answer must also `note` it here."""

    def __init__(self, database: sqlite3.Connection, group: int) -> None:
        self._database = database
        self._group = group
        self._known: dict[str, Knowledge] = {}
        self._has_answered: dict[str, bool] = {}
        self._misses: dict[str, _Misses] = {}
        """By the name of the deck."""

    def of(self, player: str) -> Knowledge:
        if player not in self._known:
            self._known[player] = Knowledge(answers.of_player(self._database, player))
        return self._known[player]

    def has_answered(self, player: str) -> bool:
        if player not in self._has_answered:
            self._has_answered[player] = answers.has_any(self._database, player)
        return self._has_answered[player]

    def confused_with(self, fact: Fact, deck: str) -> list[str]:
        """The commonest comes first."""
        return [given for given, _times in self._misses_in(deck)[fact].most_common()]

    def hardest_in(self, faces: Faces) -> list[list[Fact]]:
        """The report's hardest cards that a list has, each in the ways in which it was asked."""
        given, listed = answers.of_group(self._database, self._group), set(faces.facts)
        pupils = {key: self.of(key) for key in {answer.player for answer in given} if key}
        cards = ([x for x in card.decks if x in listed] for card in hardest(given, pupils))
        return list(filter(None, cards))

    def note(self, player: str, answer: Answer) -> None:
        self.of(player).note(answer)
        self._has_answered[player] = True
        _count(answer, self._misses_in(answer.deck))

    def forget(self, player: str) -> None:
        self._known.pop(player, None)
        self._has_answered.pop(player, None)
        self._misses.clear()

    def _misses_in(self, deck: str) -> _Misses:
        if deck not in self._misses:
            self._misses[deck] = defaultdict(Counter)
            for answer in answers.misses_in(self._database, self._group, deck):
                _count(answer, self._misses[deck])
        return self._misses[deck]


def _count(answer: Answer, misses: _Misses) -> None:
    """A guess tells nothing of what is hard."""
    if not (answer.is_right or answer.is_guess):
        misses[answer.fact][answer.picked] += 1
