"""The commands that only read a host's data share these checks and look-ups."""

import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.school.selection import find_group
from gofish_lan.store import database, groups
from gofish_lan.store.archive import DamagedGame, FinishedGame
from gofish_lan.store.data_folder import CRASH_LOG, HOST_KEY_FILE, LOCK_FILE
from gofish_lan.store.row_types import GroupRow


def database_in(folder: Path) -> Path:
    path = folder / database.FILE_NAME
    if not path.is_file():
        raise Refusal(f"No host has kept games in {folder}. Check --data-dir.")
    return path


def chosen_group(copy: sqlite3.Connection, name: str | None) -> GroupRow:
    return groups.current(copy) if name is None else find_group(copy, name)


def check_output(output: Path, folder: Path, config: Path | None) -> None:
    """Refuse what is in the data folder by any name or link, and what a host may yet put there."""
    target = output.resolve()
    is_inside = target.parent.is_dir() and target.parent.samefile(folder)
    if is_inside and _is_the_hosts(target):
        raise Refusal(f"{output} is the host's database or key. Write to another file.")
    if target.is_file() and any(map(target.samefile, filter(Path.is_file, folder.rglob("*")))):
        raise Refusal(f"{output} is a file of the data folder. Write to another file.")
    if config and target.is_file() and target.samefile(config):
        raise Refusal(f"{output} is the host's settings file. Write to another file.")


def check_outside_data_folders(output: Path) -> None:
    """Check an output against every data folder above it, for a command that is not told of one."""
    for folder in output.resolve().parents:
        if (folder / database.FILE_NAME).exists():
            check_output(output, folder, None)


def _is_the_hosts(file: Path) -> bool:
    own = (database.FILE_NAME, HOST_KEY_FILE, LOCK_FILE, CRASH_LOG)
    return file.name.casefold().startswith(own)


class SoundGames:
    """Sound games are those that can be read. The others are remembered, and named at the end."""

    def __init__(self, games: Iterator[FinishedGame | DamagedGame]) -> None:
        self._games = games
        self._damaged: list[int] = []

    def __iter__(self) -> Iterator[FinishedGame]:
        for game in self._games:
            if isinstance(game, DamagedGame):
                self._damaged.append(game.id)
            else:
                yield game

    def report_damage(self) -> int:
        """Name the damaged games on standard error, and return the exit status."""
        for game in self._damaged:
            print(f"gofish-lan: Game {game} is damaged, and was left out.", file=sys.stderr)
        return 1 if self._damaged else 0
