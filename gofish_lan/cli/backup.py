"""`gofish-lan backup` only reads the data folder, so it may run beside a host.

It keeps the format that it finds, so an older release still opens the copy. A backup that is killed
outright leaves `gofish.db.partial` and no `gofish.db`.
"""

import argparse
import shutil
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_ssh_private_key

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.read_only import database_in
from gofish_lan.common.outputs import tidying_up_on_stop
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks import confirmed
from gofish_lan.store import archive, database
from gofish_lan.store.connections import beside, flush
from gofish_lan.store.data_folder import HOST_KEY_FILE

_TEACHERS_FOLDERS = ("decks", "languages")


def run(options: argparse.Namespace) -> int:
    source, target = load_config(options).data_folder, options.folder
    path = database_in(source)
    _check_empty(target)
    key = _stored_key(source)
    # They are listed first, since the backup may itself be going into one of these folders.
    own = {file.relative_to(source): file for file in _teachers_files(source)}
    _write(target, path, key, own)
    print(f"Backed up {source} to {target}.")
    if key is None:
        print("There was no host key to copy. A host makes one when it starts.")
    return 0


def _check_empty(target: Path, but_for: Path | None = None) -> None:
    if target.exists() and not target.is_dir():
        raise Refusal(f"{target} is a file. Name a new or empty folder for the backup.")
    if target.exists() and any(file != but_for for file in target.iterdir()):
        raise Refusal(f"{target} is not empty. Name a new or empty folder for the backup.")


def _stored_key(source: Path) -> bytes | None:
    """Return the host key, but refuse a damaged one, with which no host would start."""
    file = source / HOST_KEY_FILE
    if not file.exists():
        return None
    try:
        load_ssh_private_key(file.read_bytes(), password=None)
    except (OSError, TypeError, ValueError, UnsupportedAlgorithm):
        # The host's own reader knows more kinds of key, but is slow to import.
        from gofish_lan.transports.ssh.keys import host_key

        host_key(source)
    return file.read_bytes()


def _teachers_files(source: Path) -> list[Path]:
    folders = filter(Path.is_dir, (source / name for name in _TEACHERS_FOLDERS))
    found = [source / confirmed.FILE_NAME, *(x for folder in folders for x in folder.iterdir())]
    # Office keeps a lock file beside an open workbook, and lets nobody read it.
    return [file for file in found if file.is_file() and not file.name.startswith(("~$", ".~"))]


def _write(target: Path, original: Path, key: bytes | None, own: dict[Path, Path]) -> None:
    """Write the backup. The database gets its name last, so a folder that has one is whole."""
    path, key_path = target / database.FILE_NAME, target / HOST_KEY_FILE
    partial = beside(path, ".partial")
    with tidying_up_on_stop(), ExitStack() as on_failure:
        if not target.exists():
            target.mkdir(mode=0o700, parents=True)
            on_failure.callback(_remove_if_empty, target)
        _create(partial, on_failure)
        # Another backup may have come and gone since the first look.
        _check_empty(target, but_for=partial)
        target.chmod(0o700)
        archive.read_as_stored(original, lambda source: _copy_rows(source, partial))
        flush(partial)
        if key is not None:
            _create(key_path, on_failure)
            key_path.write_bytes(key)
            flush(key_path)
        for name, file in own.items():
            if not (folder := target / name.parent).exists():
                folder.mkdir(mode=0o700)
                on_failure.callback(_remove_if_empty, folder)
            _create(target / name, on_failure)
            shutil.copyfile(file, target / name)
            flush(target / name)
        partial.rename(path)
        on_failure.pop_all()


def _copy_rows(source: sqlite3.Connection, file: Path) -> None:
    """Copy the rows and not the pages, which leaves behind whatever lingers of erased rows."""
    try:
        # An earlier try may have filled the file, and `VACUUM` wants a transaction of its own.
        file.write_bytes(b"")
        source.rollback()
        source.execute("VACUUM INTO ?", (str(file.resolve()),))
    except (sqlite3.Error, OSError) as error:
        raise Refusal(f"Cannot write to {file.parent}: {error}. No backup was made.") from None


def _create(file: Path, on_failure: ExitStack) -> None:
    file.touch(mode=0o600, exist_ok=False)
    on_failure.callback(file.unlink, missing_ok=True)
    on_failure.callback(beside(file, "-journal").unlink, missing_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
