"""The shelf holds the decks that a table can choose: built in, given by a flag, or in a file.

The folder of decks is watched in two steps. `look` reads the files that have changed, and may run
in a thread. `take_up` then puts what was found on the shelf, on the event loop. A file that stops
being readable keeps its last sound deck, and the console is told of the problem.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from gofish_lan.common.messages import _
from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal, unknown
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.decks.built_in import TITLES, is_built_in, times_deck
from gofish_lan.decks.confirmed import Confirmed
from gofish_lan.decks.deck import LONGEST_NAME, Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.decks.file import as_csv, read_deck
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.sheets import SUFFIXES

MOST_FILES = 100
# The last two cannot be read, but whoever puts one there should be told so.
_SUFFIXES = (*SUFFIXES, ".xls", ".numbers")
_UNCONFIRMED = "It has to be confirmed."

Stamp = tuple[int, ...]


class Shelved(NamedTuple):
    stamp: Stamp
    deck: Deck | None
    """This is the last deck that could be read from the file."""
    problem: str | None = None


class Shelf:
    def __init__(self, given: Sequence[Deck], folder: Path | None, encoding: str | None) -> None:
        self._folder = folder
        self.choices = FileChoices(encoding=encoding)
        self._fixed = (*map(Deck, TITLES), *given)
        self.decks: tuple[Deck, ...] = self._fixed
        """The playing cards come first. No two have the same name."""
        self.files: Mapping[Path, Shelved] = {}
        self._stamps = self._stamp_files()
        self._confirmed = Confirmed(folder, self._stamps, self.choices) if folder else None
        self.take_up(self.look())

    def find(self, name: str) -> Deck | None:
        listed = (x for x in self.decks if x.name.casefold() == name.casefold())
        return next(listed, None) or times_deck(name)

    def offered_beside(self, name: str) -> tuple[Deck, ...]:
        """List the decks, and also the one of that name if it is a choice of times tables."""
        deck = times_deck(name) if is_built_in(name) else None
        return (*self.decks, deck) if deck else self.decks

    def to_practise(self, name: str | None) -> Deck | None:
        """Find a deck by name, unless it has gone from the shelf or has nothing to practise."""
        deck = self.find(name) if name else None
        return deck if deck and faces_of(deck).can_be_practised else None

    def named(self, name: str) -> Deck:
        if deck := self.find(name):
            return deck
        raise unknown(_("Unknown deck: {given}."), name, (x.name for x in self.decks))

    def from_file(self, path: Path) -> Deck | None:
        found = (x.deck for file, x in self.files.items() if file.resolve() == path.resolve())
        return next(found, None)

    @property
    def problems(self) -> list[str]:
        return [reading.problem for reading in self.files.values() if reading.problem]

    def add(self, deck: Deck, source: Path | None = None) -> Deck:
        """Keep a deck in the folder, under a name that is free there.

        A `source` that reads as this deck is confirmed too. If it is in the folder, that is all.
        """
        is_as_read = source is not None and self._reads_as(source, deck)
        if source and is_as_read and any(map(source.samefile, self.files)):
            self._confirm(source)
            source.touch()  # A running host reads only what has changed.
            return deck
        if not (self._folder and self._confirmed) or len(self.files) >= MOST_FILES:
            raise Refusal(f"The data folder keeps {MOST_FILES} decks at most.")
        name = re.sub(r'[<>:"/\\|?*]|^[.~]', " ", deck.name).strip() or "deck"
        taken = (*self.decks, *(Deck(file.stem, deck.families) for file in self._stamp_files()))
        deck = with_free_name(replace(deck, name=name), taken)
        path = self._folder / f"{deck.name}.csv"
        # Python would make the data folder around it with the usual, open mode.
        for folder in (self._folder.parent, self._folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        content = as_csv(deck).encode("utf-8-sig")
        self._confirmed.add(content)
        if source and is_as_read:
            self._confirm(source)
        with replacing(path) as file:
            file.write(content)
        self._stamps = self._stamp_files()
        # Reading a long deck back would hold up the games.
        self.take_up({**self.files, path: Shelved(self._stamps.get(path, ()), deck)})
        return deck

    def look(self) -> dict[Path, Shelved]:
        """Read what has changed. Nothing on the shelf changes yet, so a thread may do this.

        A file must be as it was at the last look, since one that is being saved is not broken.
        """
        before = self._stamps
        self._stamps = self._stamp_files()
        found = {file: x for file, x in self.files.items() if file in before | self._stamps}
        for number, (file, stamp) in enumerate(self._stamps.items()):
            known = found.get(file)
            if stamp == before.get(file) and not (known and known.stamp == stamp):
                if number < MOST_FILES:
                    found[file] = self._read(file, stamp, known.deck if known else None)
                else:
                    problem = f"{clean(file.name)}: Only {MOST_FILES} deck files are read."
                    found[file] = Shelved((), None, problem)
        return found

    def take_up(self, found: Mapping[Path, Shelved]) -> bool:
        """Shelve what `look` found, and tell whether anything changed. No deck loses its name."""
        if found == self.files:
            return False
        files = dict(found)
        named = {file: x.deck for file, x in self.files.items() if x.deck and file in found}
        for file, reading in found.items():
            if deck := reading.deck:
                if file in named:
                    named[file] = replace(deck, name=named[file].name)
                else:
                    named[file] = with_free_name(deck, (*self._fixed, *named.values()))
                files[file] = reading._replace(deck=named[file])
        self.files = files
        self.decks = (*self._fixed, *sorted(named.values(), key=lambda x: x.name.casefold()))
        return True

    def _reads_as(self, file: Path, deck: Deck) -> bool:
        """Tell whether a file gives this deck, even on a host that lacks this shelf's encoding."""
        with suppress(Refusal):
            return all(read_deck(file, x, True) == deck for x in {self.choices, FileChoices()})
        return False

    def _confirm(self, file: Path) -> None:
        if self._confirmed:
            self._confirmed.add(file.read_bytes())

    def _read(self, file: Path, stamp: Stamp, last: Deck | None) -> Shelved:
        is_confirmed = self._confirmed is not None and self._confirmed.has(file)
        try:
            return Shelved(stamp, read_deck(file, self.choices, is_confirmed, _UNCONFIRMED))
        except Refusal as refusal:
            # The console may be on the projector, where the whole path would only be in the way.
            problem = clean(str(refusal).replace(str(file), file.name))
            problem += " Its last sound version is used." if last else ""
            return Shelved(stamp, last, problem)

    def _stamp_files(self) -> dict[Path, Stamp]:
        try:
            files = sorted(self._folder.iterdir()) if self._folder else []
        except OSError:
            return {}
        stamps: dict[Path, Stamp] = {}
        for file in files:
            # Spreadsheet programs keep hidden lock files beside the ones that are open.
            if file.suffix.lower() in _SUFFIXES and not file.name.startswith((".", "~")):
                with suppress(OSError):
                    if S_ISREG((x := file.stat()).st_mode):
                        stamps[file] = x.st_mtime_ns, x.st_ctime_ns, x.st_size, x.st_ino
        return dict(list(stamps.items())[: MOST_FILES + 1])


def with_free_name(deck: Deck, others: Iterable[Deck]) -> Deck:
    """Number a deck whose name is taken, so that `fractions.csv` becomes `fractions 2`."""
    taken = {str(name).casefold() for x in others for name in (x.name, faces_of(x).title)}
    name, numbers = deck.name, count(2)
    while name.casefold() in taken or is_built_in(name):
        ending = f" {next(numbers)}"
        name = clip(deck.name, LONGEST_NAME - len(ending)).rstrip() + ending
    return replace(deck, name=name)
