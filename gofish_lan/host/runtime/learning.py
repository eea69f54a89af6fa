"""What the pupils of the group know. It follows from their stored answers."""

import sqlite3

from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.store import answers


class Learning:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._known: dict[str, Knowledge] = {}

    def of(self, player: str) -> Knowledge:
        """It is read once. Whoever stores an answer must also note it here."""
        if player not in self._known:
            self._known[player] = Knowledge(answers.of_player(self._database, player))
        return self._known[player]

    def forget(self, player: str) -> None:
        self._known.pop(player, None)
