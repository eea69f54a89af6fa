"""This module finds the player whom a typed name means."""

import re
from collections.abc import Mapping, Sequence

from gofish_lan.frontends.text.spelling import plain, words_of
from gofish_lan.frontends.text.vocabulary import Vocabulary
from gofish_lan.host.api.snapshots import Seat

_SHORTEST_STEM, _MOST_LOST, _LONGEST_ENDING = 2, 2, 4


def without_aliases(typed: str, seats: Sequence[Seat]) -> str:
    """Replace an alias such as "Perch B" by that bot's own name.

    "Perch" is enough if there is no other. Only the first is replaced, since a shark may be asked
    for a shark.
    """
    for seat in sorted((x for x in seats if x.alias), key=lambda x: -len(x.alias)):
        level, _space, letter = seat.alias.partition(" ")
        rivals = sum((each.alias or each.name).startswith(level) for each in seats) > 1
        ending = rf"(\s+{letter}){'' if rivals else '?'}" if letter else ""
        pattern = rf"\b{level}{ending}\b"
        typed = re.sub(pattern, seat.name, typed, count=1, flags=re.IGNORECASE)
    return typed


def seats_called(typed: str, names: Mapping[int, str], vocabulary: Vocabulary) -> list[int]:
    """Return the seats with just that name or, failing that, with a name or word that starts so."""
    pieces, fillers = vocabulary.pieces(typed), vocabulary.fillers
    telling = [piece for piece in pieces if plain(piece) and plain(piece) not in fillers]
    written = {seat: vocabulary.pieces(name) for seat, name in names.items()}
    if exact := [seat for seat, name in written.items() if name in (pieces, telling)]:
        return exact
    spelled = {seat: words_of(" ".join(name)) for seat, name in written.items()}
    words = words_of(" ".join(pieces))
    wanted = [plain(piece) for piece in telling]
    for each in filter(None, (words, wanted)):
        if same := [seat for seat, name in spelled.items() if name == each]:
            return same
    if not wanted:  # Somebody may be called An.
        return [seat for seat, name in spelled.items() if name and _holds(words, name, " ")]
    bare = {seat: [x for x in name if x not in fillers] for seat, name in spelled.items()}
    started = [x for x in names if _holds(spelled[x], wanted) or _holds(bare[x], wanted)]
    return started or ([] if vocabulary.is_english else _declined(wanted, spelled))


def _holds(words: Sequence[str], part: Sequence[str], end: str = "") -> bool:
    """Return whether `part` starts at a word of `words`.

    With a space as `end`, it must end at one too.
    """
    return f" {' '.join(part)}{end}" in f" {' '.join(words)} "


def _declined(words: Sequence[str], names: Mapping[int, Sequence[str]]) -> list[int]:
    """Return the seats whose names are nearest, of those that differ only in their endings.

    Polish, for one, says Bena for Ben, Adę for Ada and Marka for Marek.
    """
    changes = {}
    for seat, name in names.items():
        each = [min(filter(None, (_change(x, word) for x in name)), default=None) for word in words]
        if all(each):
            changes[seat] = [change for change in each if change]
    return [seat for seat, change in changes.items() if change == min(changes.values())]


def _change(name: str, typed: str) -> tuple[int, int] | None:
    """Return how many letters the name has lost and gained at its end, if a case could do that."""
    stem = max(size for size in range(len(name) + 1) if typed.startswith(name[:size]))
    lost = len(name) - stem
    gained = len(typed) - stem
    fits = (
        stem >= _SHORTEST_STEM and lost <= min(_MOST_LOST, stem - 1) and gained <= _LONGEST_ENDING
    )
    return (lost, gained) if fits and typed.isalpha() else None
