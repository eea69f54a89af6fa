"""Champions are those who have won the group's tournaments. The latest wear the crown."""

from collections.abc import Iterator

from gofish_lan.host.events.scoring import TournamentScores
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import events


class Champions:
    def __init__(self, runtime: Runtime, roster: Roster) -> None:
        self._runtime = runtime
        self._players = roster.players
        self._winners: dict[str, list[Player]] = {}
        """This has each finished tournament's winners by its id, so it is added up only once."""
        self.crowned: list[Player] = []
        self.hand_on_crown()

    def past(self) -> Iterator[tuple[float, list[Player]]]:
        """Yield when each tournament ended, and who won it. The latest comes first."""
        for event in reversed(events.of_group(self._runtime.database, self._runtime.group.id)):
            if event.kind == "tournament" and event.ended_at and (won := self._won(event.id)):
                yield event.ended_at, won

    def hand_on_crown(self) -> None:
        self.crowned = next((winners for _when, winners in self.past()), [])

    def _won(self, event: str) -> list[Player]:
        if event not in self._winners:
            scores = TournamentScores()
            scores.read(self._runtime.database, event)
            first = (x for x in scores.standings(self._players) if x.place == 1 and x.points)
            self._winners[event] = [self._players[row.id] for row in first]
        return self._winners[event]
