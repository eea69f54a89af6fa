"""New databases, copied from one model. Making each afresh would take longer than most tests."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish_lan.store import database


def database_in(folder):
    """The path of the folder's database. If it has none, it gets an empty one."""
    path = folder / database.FILE_NAME
    if not path.exists():
        path.write_bytes(_empty_database())
    return path


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        path = Path(folder, database.FILE_NAME)
        database.open_for_writing(path).close()
        return path.read_bytes()
