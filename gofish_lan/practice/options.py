"""The answers that a question offers."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.practice.marking import is_alike, right_answers, sides_of, value_of

_OPTIONS = 4


def options(
    fact: Fact, is_reversed: bool, faces: Faces, confused: Sequence[str], random: Random
) -> tuple[str, ...]:
    """The right answer, with wrong ones from the teacher, from `confused`, and from the list.

    `confused` has what pupils have given in its place, the commonest first.
    """
    shown, wanted = sides_of(fact, is_reversed)
    listed = _in_order(faces, is_reversed)
    teachers = [x for family in faces.families if family.name == wanted for x in family.wrong]
    taken = [wanted, *right_answers(shown, is_reversed, faces)]
    offered = [wanted]
    for each in (*teachers, *(x for x in confused if x in listed), *_near(wanted, listed, random)):
        if len(offered) < _OPTIONS and not any(is_alike(each, other) for other in taken):
            offered.append(each)
            taken.append(each)
    return tuple(random.sample(offered, len(offered)))


def _near(wanted: str, listed: list[str], random: Random) -> list[str]:
    """Near numbers, or words that begin alike. The right one is as often the smallest as not."""
    first = (listed.index(wanted) if wanted in listed else 0) - random.randrange(_OPTIONS)
    first = max(0, min(first, len(listed) - _OPTIONS))
    return [*listed[first:], *reversed(listed[:first])]


@lru_cache(maxsize=64)
def _in_order(faces: Faces, is_reversed: bool) -> list[str]:
    answers = {sides_of(fact, is_reversed)[1] for fact in faces.facts}
    return sorted(answers, key=lambda text: (value_of(text) or 0, text.casefold(), text))
