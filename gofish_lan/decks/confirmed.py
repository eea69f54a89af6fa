"""Remember which files in the folder of decks a person has confirmed, by their fingerprints.

A file that is put into the folder has to be certain, like any other. One that was added through a
command or the console has been confirmed, and so has whatever was in use before the list was begun.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.file import read_families
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.sheets import MOST_BYTES, read_sheets

FILE_NAME = "confirmed-decks"


class Confirmed:
    def __init__(self, folder: Path, files: Iterable[Path], choices: FileChoices) -> None:
        self._path = folder.with_name(FILE_NAME)
        self._known: set[str] = set()
        if not self._path.exists():
            self._known = {_fingerprint(file) for file in files if _was_in_use(file, choices)}
            # A data folder that is missing or cannot be written still opens.
            with suppress(OSError, Refusal):
                self._save()

    def has(self, file: Path) -> bool:
        return _fingerprint(file) in self._load()

    def add(self, content: bytes) -> None:
        self._known = {*self._load(), sha256(content).hexdigest()}
        self._save()

    def _load(self) -> set[str]:
        """A command may have added to the list while the host runs."""
        with suppress(OSError):
            return {*self._known, *self._path.read_text("ascii", "replace").split()}
        return self._known

    def _save(self) -> None:
        with replacing(self._path) as file:
            file.write("".join(f"{each}\n" for each in sorted(self._known)).encode())


def _fingerprint(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return sha256(file.read(MOST_BYTES + 1)).hexdigest()
    return "unreadable"


def _was_in_use(file: Path, choices: FileChoices) -> bool:
    """A deck with garbled letters, or with fractions turned into dates, has never opened."""
    with suppress(Refusal):
        reading = read_families(read_sheets(file, choices.encoding), choices)
        return not any(doubt.topic in ("dates", "garbled") for doubt in reading.doubts)
    return False
