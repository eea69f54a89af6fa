"""A note says how a pupil worked in a lesson, as far as answers tell. Every threshold is here."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median
from typing import Literal

from gofish_lan.values.results import Answer

Note = Literal["absent", "late", "idle", "guessing", "slow but careful"]

MEANINGS: dict[Note, str] = {
    "absent": "did not come in",
    "late": "came in a minute or more after the start",
    "idle": "was there, but hardly answered, or stopped for a third of the time",
    "guessing": "answered without reading, or typed nonsense",
    "slow but careful": "took a long time, and got most right",
}
DO_NOT_KNOW = "?"
LATE_SECONDS = 60
LONGEST_SILENCE = 60
"""If nobody answers for longer, the lesson was paused, and the rest of that time does not count."""

_FEWEST_ANSWERS = 5
"""Fewer answers do not show how somebody answers."""
_IDLE_SECONDS_AN_ANSWER = 90
_STOP_SECONDS = 45
_STOP_IN_USUAL_GAPS = 4
"""A stop is long for that pupil too, or a slow one would always be stopping."""
_IDLE_SHARE = 1 / 3
_GUESSED_SHARE = 1 / 3
_LUCK_PICKED, _LUCK_TYPED = 0.4, 0.1
"""A guesser may get such a share of the answers right on a good day."""
_HASTY_SECONDS = 3.5
_LIKENESS = 0.5
_SLOW_SECONDS_PICKED, _SLOW_SECONDS_TYPED = 12, 15
_CAREFUL_SHARE = 0.7


def is_idle(moments: Sequence[float], came: float, end: float) -> bool:
    """Return whether a pupil hardly answered, or stopped for long.

    The moments are those of the pupil's answers. All times are in seconds of the lesson.
    """
    present = end - came
    if present > (len(moments) + 0.5) * _IDLE_SECONDS_AN_ANSWER:
        return True
    gaps = [later - earlier for earlier, later in pairwise((came, *moments, end))]
    stop = max(_STOP_SECONDS, _STOP_IN_USUAL_GAPS * median(gaps))
    return sum(gap for gap in gaps if gap > stop) > _IDLE_SHARE * present


def is_guessing(given: Sequence[Answer], words: Collection[str]) -> bool:
    """Return whether a pupil answered without reading, or typed nonsense.

    A low mark is not enough. `words` are the right answers to all the lesson's questions.
    """
    if len(given) < _FEWEST_ANSWERS:
        return False
    if sum(x.is_guess for x in _attempts(given)) >= _GUESSED_SHARE * len(given):
        return True
    luck = sum(_LUCK_TYPED if x.is_typed else _LUCK_PICKED for x in given)
    if sum(not x.is_wrong for x in given) > luck:
        return False
    seconds = [x.seconds for x in given if x.seconds is not None]
    if seconds and median(seconds) < _HASTY_SECONDS:
        return True
    typed = [x for x in given if x.is_typed]
    return sum(_is_nonsense(x, words) for x in _attempts(typed)) > len(typed) / 2


def is_slow_but_careful(given: Sequence[Answer]) -> bool:
    slowness = [
        x.seconds / (_SLOW_SECONDS_TYPED if x.is_typed else _SLOW_SECONDS_PICKED)
        for x in given
        if x.seconds is not None
    ]
    is_careful = sum(not x.is_wrong for x in given) >= _CAREFUL_SHARE * len(given)
    return len(slowness) >= _FEWEST_ANSWERS and median(slowness) >= 1 and is_careful


def _attempts(given: Sequence[Answer]) -> list[Answer]:
    """Leave out the answers that own up to not knowing, since those are no guesses."""
    return [answer for answer in given if answer.picked != DO_NOT_KNOW]


def _is_nonsense(answer: Answer, words: Collection[str]) -> bool:
    typed, wanted = answer.picked.casefold(), answer.wanted.casefold()
    if not answer.is_wrong or typed in words or (typed[:1].isdigit() and wanted[:1].isdigit()):
        return False
    return SequenceMatcher(None, typed, wanted).ratio() < _LIKENESS
