"""This dialog lets a teacher choose a file of the host's computer, or paste a list."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.files.sheets import SUFFIXES, read_sheets, sheets_in
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.picker import Picker
from gofish_lan.frontends.console.preview import Preview, Source
from gofish_lan.frontends.screens.dialogs import Choice

_MOST_LISTED = 200


def ask_for_file(console: Console, title: str, make: Callable[[str, Source], Preview[Any]]) -> None:
    """Ask for a file or a paste, and open the preview that `make` makes of it.

    `make` gets the file's name, which is empty for a paste.
    """

    def enter(folder: Path) -> None:
        console.last_browsed = folder.resolve()
        ask_for_file(console, title, make)

    def take(name: str, source: Source) -> None:
        async def load() -> None:
            preview = make(name, source)
            try:
                await preview.load()
            except Refusal:
                console.open(picker)
                raise
            console.open(preview)

        console.wait_for(load)

    def choice(label: str, path: Path) -> Choice:
        if path.is_dir():
            return Choice(f"{clean(label)}/", partial(enter, path))
        return Choice(clean(label), partial(take, path.stem, partial(read_sheets, path)))

    def found(typed: str) -> list[Choice]:
        with suppress(OSError, RuntimeError, ValueError):
            return [choice(*each) for each in _entries(console.last_browsed, typed)]
        return [choice("..", console.last_browsed / "..")]

    def take_pasted(text: str) -> None:
        console.close()
        take("", partial(sheets_in, text.encode(errors="replace")))

    if console.folder:
        folder = clean(str(console.last_browsed.resolve()))
        text = f"Choose a file, drag one here, or paste a list.\nIn {folder}"
        picker = Picker(console, title, text, found)
    else:
        picker = Picker(console, title, "Copy the list, and paste it here.", lambda typed: [])
    picker.take_lines = take_pasted
    console.open(picker)


def _meanings(typed: str) -> Iterator[str]:
    """Yield the paths that the typed text might mean.

    A terminal quotes or escapes the path of a file that is dragged onto it, or gives its URL.
    """
    yield typed
    yield typed.strip("'\"")
    with suppress(ValueError):
        yield " ".join(shlex.split(typed))
    with suppress(ValueError):
        if (address := urlsplit(typed.strip("'\""))).scheme == "file":
            yield url2pathname(address.path)


def _entries(folder: Path, typed: str) -> list[tuple[str, Path]]:
    """List the files and then the folders that match what is typed, each with its label."""
    for meant in _meanings(typed) if typed else ():
        if (path := folder / Path(meant).expanduser()).exists():
            return [(typed, path)]
    path = folder / Path(typed.strip("'\"")).expanduser()
    if path.parent.is_dir() and typed:
        folder, typed = path.parent, path.name
    folder = folder.resolve()
    inside = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~")))
    files = [(each.name, each) for each in inside if each.suffix.lower() in SUFFIXES]
    usual = (user_downloads_path(), user_documents_path(), user_desktop_path())
    folders = [(x.name, x) for x in dict.fromkeys((*usual, *inside)) if x.is_dir() and x != folder]
    everything = [*files, ("..", folder / ".."), *folders]
    return [each for each in everything if typed.casefold() in each[0].casefold()][:_MOST_LISTED]
