"""In each round of a tournament, those with like scores who have not met share a table."""

from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.events.seating import Seating
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.pace import Speed


class TournamentSeating(Seating):
    """A tournament seats its players afresh for each round, in the order of their points.

    People take part unless they sit out, and programs if they have asked to. Whoever comes during a
    round waits for the next. Nobody is knocked out, and `TournamentScores` says who is ahead.

    A table with a person at it plays one game in a round. A table of programs plays many, so that
    luck evens out, and together they weigh as one.
    """

    def prepare(self) -> None:
        if len(self.entrants()) < MIN_PLAYERS:
            raise Refusal("A tournament takes at least two players.")

    def seat(self, players: list[Player]) -> None:
        self._deal_tables(self._fetched_in_order(players), self._event.deck)
        self.oversee()

    def oversee(self) -> None:
        """Keep the tables of programs playing, and one of them slow enough for the projector."""
        tables = [table for table in self.tables() if not table.has_people]
        # The second half of a round is kept for the games that a slow table has yet to play.
        is_late = 2 * self._event.seconds_left < self._event.round_seconds
        for table in tables:
            table.pace.set_speed(Speed.HURRY if is_late else Speed.PLAY_ON)
        has_audience = self._runtime.progress.readers and self._runtime.settings.pace
        if has_audience and not is_late and not any(table.pace.on_show for table in tables):
            at_work = (table for table in tables if table.playing and table.seats.attended)
            if chosen := next((x for x in at_work if not x.pace.has_been_on_show), None):
                chosen.pace.put_on_show()

    def _takes_part(self, player: Player) -> bool:
        """Return whether a player is to be seated. One who sits out at a table has said no."""
        table = self._lobby.table_of(player)
        if table and table.members[player].answer == "no":
            return False
        return player.kind == "person" or player in self._programs or self._may_return(player)

    def _welcome(self) -> Message:
        return _("Round {round} is starting, and this is your table.", round=self._event.round)
