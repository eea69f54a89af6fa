"""Tables that came from one table keep one chat and one score, and can end with a final."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.table import Table

_FINALISTS_OF_A_TABLE = 2


def party_of(table: Table, tables: Iterable[Table]) -> list[Table]:
    """Return the tables of this table's party, or just this one if it is in no party."""
    party = table.match.party
    if party is None:
        return [table]
    return [each for each in tables if each.match.party and each.match.party.id == party.id]


def share_score(party: Sequence[Table]) -> None:
    """Bring every table's copy of the party's score up to date.

    Wins only ever grow, so the highest figure for a player is the newest.
    """
    copies = {table: table.match.party for table in party if table.match.party}
    wins: Counter[str] = Counter()
    for copy in copies.values():
        wins |= Counter(copy.wins)
    for table, copy in copies.items():
        table.set_party(replace(copy, wins=dict(wins)))


def wins_of(player: Player, table: Table) -> int:
    return table.match.party.wins.get(player.id, 0) if table.match.party else 0


def standings(party: Sequence[Table]) -> list[tuple[Player, int]]:
    """Return the people who have won a game, with their wins, the best first."""
    wins = {player: wins_of(player, table) for table in party for player in table.seats.people}
    return [(player, count) for player, count in Counter(wins).most_common() if count]


def finalists(party: Sequence[Table]) -> list[Player]:
    """Return the best of each table. There are none until every table has a winner of a game."""
    if len(party) < 2 or any(table.is_final for table in party):
        return []
    best = list(map(_best_at, party))
    if not all(best):
        return []
    # Each table's best comes before any table's second, in case there are too many for one game.
    in_turn = chain.from_iterable(zip_longest(*best))
    return list(dict.fromkeys(filter(None, in_turn)))[:MAX_PLAYERS]


def _best_at(table: Table) -> list[Player]:
    """Return a table's two best winners, and whoever is level with the second."""
    ranked = standings([table])
    enough = min((wins for _player, wins in ranked[:_FINALISTS_OF_A_TABLE]), default=0)
    return [player for player, wins in ranked if wins >= enough]
