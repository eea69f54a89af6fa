"""Players, tables and the host's switches: each a msgpack map under a kind and a key."""

import sqlite3
from collections.abc import Callable
from typing import Any, Literal

import msgpack

Kind = Literal["player", "mark", "table", "tournament", "switches"]
Document = dict[str, Any]
Change = Callable[[sqlite3.Connection], object]
"""Runs on the writer's thread, so it must not touch anything that the host still changes."""


def statement(sql: str, *values: object) -> Change:
    return lambda connection: connection.execute(sql, values)


def put(kind: Kind, key: str, document: Document) -> Change:
    return statement("REPLACE INTO documents VALUES (?, ?, ?)", kind, key, msgpack.packb(document))


def remove(kind: Kind, key: str) -> Change:
    return statement("DELETE FROM documents WHERE kind = ? AND key = ?", kind, key)


def load(connection: sqlite3.Connection, kind: Kind) -> dict[str, Document]:
    rows = connection.execute("SELECT key, body FROM documents WHERE kind = ?", (kind,))
    return {key: msgpack.unpackb(body) for key, body in rows}
