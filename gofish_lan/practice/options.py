"""Choose the answers that a question offers."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.practice.marking import answers_of, mark, sides_of
from gofish_lan.practice.spelling import spelling

_OPTIONS = 4
_MOST_CONFUSED = 20
_NO_ANSWER = "?"
"""This stands beside the right one in a list whose answers all say the same."""


def options(
    fact: Fact, is_reversed: bool, faces: Faces, confused: Sequence[str], random: Random
) -> tuple[str, ...]:
    """Return the right answer among wrong ones from the teacher, from `confused` and from the list.

    `confused` has what pupils have given in its place, the commonest first. Only the list's own
    words are taken from it, so that nobody is shown what a classmate has typed.
    """
    answers = answers_of(faces, is_reversed)
    shown, wanted = sides_of(fact, is_reversed)
    right, listed = answers.right_for(shown), answers.in_order
    teachers = answers.teachers.get(wanted, ())
    mistaken = (
        given if given in listed else answers.spelt.get(spelling(given))
        for given in confused[:_MOST_CONFUSED]
    )
    others = [x for x in listed if x == wanted or x not in right]
    candidates = chain(
        random.sample(teachers, len(teachers)),
        filter(None, mistaken),
        _near(wanted, others, random),
    )
    taken = {meaning for text in (shown, *right) for meaning in answers.meanings(text)}
    offered = [wanted]
    for each in candidates:
        is_new = not any(answers.are_alike(each, other) for other in offered)
        says_the_same = answers.meanings(each) & taken
        if is_new and not says_the_same and mark(each, fact, is_reversed, faces) == "wrong":
            offered.append(each)
        if len(offered) == _OPTIONS:
            break
    if len(offered) == 1:
        offered.append(_NO_ANSWER if wanted != _NO_ANSWER else "-")
    return tuple(random.sample(offered, len(offered)))


def _near(wanted: str, listed: list[str], random: Random) -> list[str]:
    """Return the other answers, those beside the right one first.

    So many are taken from below that the right one is as often the smallest of the options as the
    second, the third or the greatest.
    """
    at = listed.index(wanted) if wanted in listed else 0
    below, above = listed[:at][::-1], listed[at + 1 :]
    smaller = max(random.randrange(_OPTIONS), _OPTIONS - 1 - len(above))
    return [*below[:smaller], *above, *below[smaller:]]
