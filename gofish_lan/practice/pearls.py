"""Pearls come from answers, and from nothing else."""

from collections.abc import Iterable

from gofish_lan.values.results import Answer

_OWED_FOR_A_GUESS = 2


class Pearls:
    """An answer that is not wrong earns one. After a guess, the next two such earn nothing.

    So guessing quickly earns a pearl once in 64 answers, and a miss that was thought about is free.
    """

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self.count = 0
        self.owed = 0
        for answer in answers:
            self.note(answer)

    def note(self, answer: Answer) -> None:
        if answer.is_guess:
            self.owed = _OWED_FOR_A_GUESS
        elif not answer.is_wrong and self.owed:
            self.owed -= 1
        elif not answer.is_wrong:
            self.count += 1
