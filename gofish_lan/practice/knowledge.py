"""A pupil's knowledge says how well they know each card, and which card to ask them next."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Literal

from gofish_lan.decks.faces import Fact
from gofish_lan.values.results import Answer

Level = Literal["known", "shaky", "wrong", "never asked"]

_WEIGHTS: dict[Level, int] = {"known": 1, "shaky": 6, "wrong": 8, "never asked": 2}
"""A weight says how often a card comes round, against one that is known."""
_LONGEST_WAIT = 200
"""A card's need grows for so many answers.

Without it, last term's cards would crowd out those that were missed today.
"""
_REST = 3
"""So many answers go by before a card is asked again."""
_LESSON_SECONDS = 3600
_FORM_ANSWERS = 5
_RETRY_EVERY = 4
"""While some cards have never been asked, one question in so many is for a missed card."""


@dataclass(slots=True)
class _Card:
    level: Level = "never asked"
    number: int = -_LONGEST_WAIT
    """This is the number of the pupil's last answer to the card, among all their answers."""
    missed_at: float = 0
    right_in_a_row: int = 0
    answer: Answer | None = None
    """This is the last answer or, until the card is known again, the last that was not right."""


_NEVER_ASKED = _Card()


class Knowledge:
    """Knowledge gives each card a level, from one pupil's answers in the order they were given.

    A missed card is wrong. Once it has been got right it is shaky, and it is known again when it
    has been got right twice in a row, the second time in a later lesson.

    A right pick may be luck. It shows that a card is known only if the pupil has not been missing
    much, or has got that card right three times running.
    """

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self._cards: defaultdict[Fact, _Card] = defaultdict(_Card)
        self._answers = 0
        self._questions = 0
        self._latest: deque[bool] = deque(maxlen=_FORM_ANSWERS)
        """This says whether each of the latest answers was wrong."""
        for answer in answers:
            self.note(answer)

    def note(self, answer: Answer) -> None:
        self._answers += 1
        card = self._cards[answer.fact]
        card.number = self._answers
        is_on_form = sum(self._latest) <= 1
        self._latest.append(answer.is_wrong)
        if not answer.is_right:
            card.level = "wrong" if answer.is_wrong else "shaky"
            card.answer = answer
            card.missed_at = answer.time
            card.right_in_a_row = 0
            return
        card.right_in_a_row += 1
        has_lasted = card.right_in_a_row > 1 and answer.time - card.missed_at > _LESSON_SECONDS
        is_sure = answer.is_typed or is_on_form or card.right_in_a_row > 2
        card.level = "known" if is_sure and (has_lasted or not card.missed_at) else "shaky"
        if card.level == "known" or not card.missed_at:
            card.answer = answer

    def at_level(self, level: Level) -> list[Answer]:
        """Return an answer for each card at this level, the latest first."""
        cards = sorted(self._cards.values(), key=lambda card: -card.number)
        return [card.answer for card in cards if card.answer and card.level == level]

    @property
    def misses_in_a_row(self) -> int:
        return len(list(takewhile(bool, reversed(self._latest))))

    def level(self, fact: Fact) -> Level:
        return self._cards.get(fact, _NEVER_ASKED).level

    def need(self, fact: Fact) -> int:
        """Return how much a card needs asking.

        That grows as it waits, and faster if it is not known.
        """
        return _WEIGHTS[self.level(fact)] * min(self._waited(fact), _LONGEST_WAIT)

    def next_fact(self, facts: Sequence[Fact], random: Random) -> Fact:
        """Choose a new card, with a missed one now and then, or the most needed if none is new."""
        self._questions += 1
        rested = [fact for fact in facts if self._waited(fact) >= _REST] or facts
        new = [fact for fact in rested if self.level(fact) == "never asked"]
        missed = [fact for fact in rested if self.level(fact) in ("wrong", "shaky")]
        if not new:
            return max(rested, key=lambda fact: (self.need(fact), self._waited(fact)))
        if missed and self._questions % _RETRY_EVERY == 0:
            return max(missed, key=self.need)
        return random.choice(new)

    def _waited(self, fact: Fact) -> int:
        return self._answers - self._cards.get(fact, _NEVER_ASKED).number
