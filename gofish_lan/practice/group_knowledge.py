"""A group's knowledge is what its pupils know and confuse.

The host and the report both go by it.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.values.results import Answer

_RECENT_SECONDS = 28 * 86400
"""Last term's cards are no plan for next week."""
_MISSES_KEPT = 100
"""So many of a card's latest misses show what it is confused with."""


class GroupKnowledge:
    """A group's knowledge is built up from its answers, in the order in which they were given.

    It grows with the number of pupils and cards, but not with the years.
    """

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self.pupils: defaultdict[str, Knowledge] = defaultdict(Knowledge)
        """Each pupil's own knowledge is kept under their id."""
        self.recent: deque[Answer] = deque()
        """These are the answers of the four weeks that end with the latest one."""
        self._misses: defaultdict[tuple[str, Fact], deque[str]] = defaultdict(
            lambda: deque(maxlen=_MISSES_KEPT)
        )
        for answer in answers:
            self.note(answer)

    def note(self, answer: Answer) -> None:
        if answer.player:
            self.pupils[answer.player].note(answer)
        self.recent.append(answer)
        while self.recent[0].time <= answer.time - _RECENT_SECONDS:
            self.recent.popleft()
        # A guess tells nothing of what is hard.
        if not (answer.is_right or answer.is_guess):
            self._misses[answer.deck, answer.fact].append(answer.picked)

    def confused_with(self, fact: Fact, deck: str) -> list[str]:
        """Return what pupils have given in place of the right answer, the commonest first."""
        latest_first = reversed(self._misses[deck, fact])
        return [given for given, _times in Counter(latest_first).most_common()]
