"""Tell a person's given name from their family name, however the two were written."""

import re
from itertools import dropwhile, takewhile
from typing import Literal, NamedTuple

Order = Literal["given-first", "family-first"]

_TITLE = re.compile(
    r"(mrs?|ms|mx|miss|dr|dra|prof|sir|herr|frau|mme|mlle|monsieur|madame|sra?|srta|dhr|mevr|mw)\.?",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
_PARTICLE = re.compile(
    r"van|von|de[nrls]?|te[nr]?|het|'t|zu[mr]?|d[aiou]|dos|l[ae]|l[ao]s|el|al|bin", re.IGNORECASE
)


class Pupil(NamedTuple):
    given: str
    family: str = ""
    middle: str = ""
    preferred: str = ""
    """This is what the pupil is called, if that is not their given name."""

    @property
    def full_name(self) -> str:
        return " ".join(filter(None, (self.given, self.middle, self.family)))


def from_parts(given: str, family: str) -> Pupil:
    given_words, family_words = _untitled(given), family.split()
    if not given_words:
        return Pupil(_family(family_words))
    return Pupil(_given(given_words), _family(family_words))


def from_whole(text: str, order: Order | None, capitals_mark_family: bool) -> Pupil:
    """Split a whole name. The family name is last, unless an order, a comma or capitals say not."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if len(parts) > 1 and _SUFFIX.fullmatch(parts[1]):
        parts[:2] = [" ".join(parts[:2])]
    if len(parts) > 1:
        first, rest = parts[0], " ".join(parts[1:])
        return from_parts(first, rest) if order == "given-first" else _turned(first, rest)
    words = _untitled("".join(parts))
    if len(words) < 2:
        return Pupil(_given(words))
    if capitals_mark_family and (shouted := [x for x in words if _is_shouted(x)]):
        given = [x for x in words if x not in shouted and not _is_small_particle(x)]
        if given:
            return Pupil(_given(given), _family([x for x in words if x not in given]))
    if order == "family-first":
        return Pupil(_given(words[-1:]), _family(words[:-1]))
    last = len(words) - (2 if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else 1)
    start = next((at for at in range(1, last) if _PARTICLE.fullmatch(words[at])), last)
    return Pupil(_given(words[:1]), _family(words[start:]), _given(words[1:start]))


def has_shouted_family(text: str) -> bool:
    """Tell whether a name is written like `LARSEN Mia`. Two capitals alone may be initials."""
    words = [x for x in _untitled(text) if not _SUFFIX.fullmatch(x)]
    return any(_is_shouted(x) and len(x) > 2 for x in words) and not all(map(_is_shouted, words))


def starts_with_family(text: str) -> bool:
    """Tell whether a name starts with a particle, as `van Dijk Zoë` does."""
    words = [] if "," in text else text.split()
    return len(words) > 2 and _is_small_particle(words[0]) and not text.islower()


def has_middle_words(text: str) -> bool:
    """In `Ana María Ruiz`, nothing says where the given name ends."""
    words = [x for x in _untitled(text) if not (_PARTICLE.fullmatch(x) or _SUFFIX.fullmatch(x))]
    return "," not in text and sum(len(x.rstrip(".")) > 1 and not x.islower() for x in words) > 2


def may_be_two(text: str) -> bool:
    """`García López, María José` is written just as `Mia Larsen, Ben Okafor` is."""
    halves = [[x for x in half.split() if not _PARTICLE.fullmatch(x)] for half in text.split(",")]
    return len(halves) == 2 and all(len(words) > 1 for words in halves)


def has_small_words(text: str) -> bool:
    """Tell a note such as `Bring swimming kit` from a name such as `Zoë van Dijk`."""
    return any(x.islower() and len(x) > 2 and not _PARTICLE.fullmatch(x) for x in text.split())


def has_title(text: str) -> bool:
    return len(_untitled(text)) < len(text.split())


def _turned(family: str, given: str) -> Pupil:
    """Dutch registers write `Dijk, Zoë van`."""
    words = given.split()
    particles = list(takewhile(_is_small_particle, reversed(words[1:])))[::-1]
    return from_parts(
        " ".join(words[: len(words) - len(particles)]), " ".join([*particles, family])
    )


def _untitled(text: str) -> list[str]:
    words = text.split()
    if len(words) > 1 and words[0] == "M.":
        del words[0]
    # The last word is a name, whatever it looks like: Herr is a family name too.
    return [*dropwhile(_TITLE.fullmatch, words[:-1]), *words[-1:]]


def _given(words: list[str]) -> str:
    return " ".join(_calmed(word) if len(word) > 2 else word for word in words)


def _family(words: list[str]) -> str:
    particles = list(takewhile(lambda x: x.isupper() and _PARTICLE.fullmatch(x), words[:-1]))
    rest = (x if _SUFFIX.fullmatch(x) else _calmed(x) for x in words[len(particles) :])
    return " ".join([*map(str.lower, particles), *rest])


def _calmed(word: str) -> str:
    if not _is_shouted(word):
        return word
    return re.sub(r"\bMc(\w)", lambda found: "Mc" + found[1].upper(), word.title())


def _is_shouted(word: str) -> bool:
    letters = re.sub("[-'’ß]|Mc", "", word)
    return len(letters) > 1 and letters.isalpha() and letters.isupper()


def _is_small_particle(word: str) -> bool:
    return word.islower() and bool(_PARTICLE.fullmatch(word))
