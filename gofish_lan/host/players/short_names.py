"""Choose the name that a pupil plays under."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from random import Random

from gofish_lan.common.safe_text import characters, clean, clip, width
from gofish_lan.files.pupils import Pupil, from_whole
from gofish_lan.host.api.limits import NAME_COLUMNS
from gofish_lan.host.players.names import fitted_name, friendly_name, likenesses, numbered, squeezed
from gofish_lan.language.catalogues import Language

_MOST_FAMILY_LETTERS = 2


def public_name_for(typed: str) -> str:
    """Shorten `Zara Smith` to `Zara S`. That fits, but may be taken, or be refused as a name."""
    name = clean(typed)
    pupil = from_whole(name, None, False)
    if sum(map(str.isalpha, pupil.family)) < 2:
        return _shortened(name, NAME_COLUMNS)
    given, *longer = _forms(pupil)
    return longer[0] if longer else given


class ShortNames:
    """This hands each pupil of a class the shortest name that tells them from the others."""

    def __init__(
        self, everyone: Iterable[Pupil], taken: Iterable[str], random: Random, language: Language
    ) -> None:
        """Prepare to tell `everyone` apart, whether they have a name yet or not."""
        self._taken = {likeness for name in taken for likeness in likenesses(name)}
        self._random = random
        self._language = language
        self._numbers: dict[str, Iterator[str]] = {}
        distinct = {pupil.full_name.casefold(): pupil for pupil in everyone}.values()
        self._sharing = Counter(form.casefold() for pupil in distinct for form in _forms(pupil))
        self._whole = {squeezed(f"{x.given} {x.family}") for x in distinct if x.family}

    def ideal(self, pupil: Pupil) -> str:
        """Return what a pupil would be called if no name were taken."""
        return next(self._telling(pupil), self._discreet(pupil)[-1])

    def take(self, pupil: Pupil) -> str:
        """Reserve a name for a pupil. Where no part of the real name will do, it is made up."""
        ideal = self.ideal(pupil)
        for name in (*self._telling(pupil), ideal):
            if self._is_usable(name):
                return self._reserve(name)
        if fitted_name(ideal):
            # The count is kept, so that the thousandth namesake does not start from 2 again.
            numbers = self._numbers.setdefault(ideal, numbered(ideal))
            for name in islice(numbers, 1000):
                if self._is_usable(name):
                    return self._reserve(name)
        return self.take_made_up()

    def take_made_up(self) -> str:
        return self._reserve(friendly_name(self._is_free, self._random, self._language))

    def _telling(self, pupil: Pupil) -> Iterator[str]:
        """Return the forms of a pupil's name that fit nobody else, the shortest first."""
        return (form for form in self._discreet(pupil) if self._sharing[form.casefold()] == 1)

    def _discreet(self, pupil: Pupil) -> list[str]:
        """Return the forms of a pupil's name that are no classmate's full name.

        Mia Lin is not called Mia Li if there is a Mia Li in the class.
        """
        given, *longer = _forms(pupil)
        return [given, *(form for form in longer if squeezed(form) not in self._whole)]

    def _is_usable(self, name: str) -> bool:
        return self._is_free(name) and fitted_name(name) == name

    def _is_free(self, name: str) -> bool:
        return self._taken.isdisjoint(likenesses(name))

    def _reserve(self, name: str) -> str:
        self._taken |= likenesses(name)
        return name


def _forms(pupil: Pupil) -> list[str]:
    """Return the given name, and then with letters of the family name, but never all of those."""
    starts = accumulate(characters(pupil.family)[:_MOST_FAMILY_LETTERS])
    endings = [x for x in starts if x[-1] not in " -'’" and squeezed(x) != squeezed(pupil.family)]
    called = (pupil.preferred or pupil.given).removesuffix(f" {pupil.family}")
    forms = [_shortened(called, NAME_COLUMNS)]
    given = _shortened(called, NAME_COLUMNS - 3)
    forms += [f"{given} {ending}" for ending in endings]
    if pupil.middle and endings:
        forms.append(f"{given} {characters(pupil.middle)[0]} {endings[0]}")
    return [form for form in forms if width(form) <= NAME_COLUMNS]


def _shortened(given: str, columns: int) -> str:
    """Cut a given name to fit, at a space or a hyphen if there is one."""
    if width(given) <= columns:
        return given
    whole_words = re.sub(r"[ -][^ -]*$", "", clip(given, columns + 1))
    return clip(whole_words or given, columns).strip()
