"""Pearls come from answers, and from nothing else."""

from collections.abc import Iterable

from gofish_lan.values.results import Answer

OWED_FOR_A_GUESS = 2
_HASTY_SECONDS = 6
_HASTY_MISSES = 3


class Pearls:
    """Pearls are earned by answers that are not wrong. After a guess, the next two earn nothing.

    Somebody who waits just long enough is caught too: a third hasty miss in a row counts as a
    guess. A miss that was thought about costs nothing.
    """

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self.count = 0
        self.owed = 0
        self._misses_in_a_row = 0
        for answer in answers:
            self.note(answer)

    def note(self, answer: Answer) -> None:
        if answer.is_wrong:
            self._note_miss(answer)
            return
        self._misses_in_a_row = 0
        if self.owed:
            self.owed -= 1
        else:
            self.count += 1

    def _note_miss(self, answer: Answer) -> None:
        self._misses_in_a_row += 1
        is_hasty = answer.seconds is not None and answer.seconds < _HASTY_SECONDS
        if answer.is_guess or (is_hasty and self._misses_in_a_row >= _HASTY_MISSES):
            self.owed = OWED_FOR_A_GUESS
