"""The host works out what the group's pupils know and confuse from their stored answers.

Years of answers take seconds to read, and no game may wait for that. So when a group is taken up,
only its latest answers are read at once, and the host goes by those. If there are more, the
scheduler then reads the whole history, a page at a time. When it comes to the end, the answers that
were given meanwhile are added, and the whole takes the place of the part.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field

from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.host.runtime.scheduler import Scheduler
from gofish_lan.practice.group_knowledge import GroupKnowledge
from gofish_lan.practice.hardest import hardest
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.store import answers
from gofish_lan.values.results import Answer

_READ_AT_ONCE = 3000
_PAGE_ROWS = 200
"""A page takes about a millisecond."""


@dataclass
class _History:
    """The history is what has been read so far, and what has happened since the reading began."""

    pages: Iterator[list[Answer]]
    knowledge: GroupKnowledge = field(default_factory=GroupKnowledge)
    given_since: list[Answer] = field(default_factory=list)
    forgotten_since: set[str] = field(default_factory=set)


class Learning:
    """Learning reads each answer only once, so whoever stores a new one must `note` it here."""

    def __init__(self, database: sqlite3.Connection, group: int, scheduler: Scheduler) -> None:
        self._database = database
        self._scheduler = scheduler
        self._has_answered: dict[str, bool] = {}
        latest = answers.latest(database, group, _READ_AT_ONCE)
        self._knowledge = GroupKnowledge(latest)
        self._history: _History | None = None
        if len(latest) == _READ_AT_ONCE:
            self._history = _History(answers.in_pages(database, group, _PAGE_ROWS))
            scheduler.queue(self._read_on)

    @property
    def is_reading(self) -> bool:
        return self._history is not None

    def of(self, player: str) -> Knowledge:
        return self._knowledge.pupils[player]

    def has_answered(self, player: str) -> bool:
        if player not in self._has_answered:
            self._has_answered[player] = answers.has_any(self._database, player)
        return self._has_answered[player]

    def confused_with(self, fact: Fact, deck: str) -> list[str]:
        return self._knowledge.confused_with(fact, deck)

    def hardest_in(self, faces: Faces) -> list[list[Fact]]:
        """Return the report's hardest cards that a list has, each in all the ways it was asked."""
        listed = set(faces.facts)
        cards = hardest(self._knowledge.recent, self._knowledge.pupils)
        ways_asked = ([fact for fact in card.decks if fact in listed] for card in cards)
        return [ways for ways in ways_asked if ways]

    def note(self, player: str, answer: Answer) -> None:
        self._has_answered[player] = True
        self._knowledge.note(answer)
        if self._history:
            self._history.given_since.append(answer)

    def forget(self, player: str) -> None:
        self._has_answered.pop(player, None)
        self._knowledge.pupils.pop(player, None)
        if self._history:
            self._history.forgotten_since.add(player)

    def clear(self) -> None:
        """Forget every answer, and stop reading them."""
        self._has_answered.clear()
        self._knowledge = GroupKnowledge()
        self._history = None

    def _read_on(self) -> None:
        if (history := self._history) is None:
            return
        # A page that cannot be read ends the reading, and the host goes on with what it has.
        self._history = None
        page = next(history.pages, None)
        if page is None:
            self._take_up(history)
            return
        for answer in page:
            history.knowledge.note(answer)
        self._history = history
        self._scheduler.queue(self._read_on)

    def _take_up(self, history: _History) -> None:
        self._knowledge = history.knowledge
        for answer in history.given_since:
            self._knowledge.note(answer)
        for player in history.forgotten_since:
            self.forget(player)
