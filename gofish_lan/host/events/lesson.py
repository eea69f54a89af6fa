"""A lesson's seating. Games follow one another, and nobody is left without a table."""

from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.events.seating import Seating
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.pace import Speed
from gofish_lan.host.tables.table import Table


class LessonSeating(Seating):
    def prepare(self) -> None:
        if not self._event.table_settings.practises:
            raise Refusal(f"There is nothing to practise in {self._event.deck.name}.")
        if not self._attendance.people():
            raise Refusal("Nobody has come in yet. Start the lesson once somebody has.")
        self.end_sitting_out()

    def seat(self, players: list[Player]) -> None:
        """Those with the same list sit together. Whoever would be alone joins the largest group."""
        groups: dict[Deck, list[Player]] = {}
        for player in self._fetched_in_order(players):
            groups.setdefault(self._list_for(player), []).append(player)
        largest = max(groups, key=lambda deck: (len(groups[deck]), deck == self._event.deck))
        for deck in [x for x in groups if x != largest and len(groups[x]) < MIN_PLAYERS]:
            groups[largest] += groups.pop(deck)
        for deck, group in groups.items():
            self._deal_tables(group, deck)

    def seat_at(self, player: Player, table: Table) -> None:
        """The pupil gets questions at once, and cards at the next deal."""
        table.seat(self._fetch(player))

    def oversee(self) -> None:
        if not self._event.seconds_left:
            return
        for table in self.tables():
            self._let_leavers_go(table)
        self._seat_those_without_company()
        for table in self.tables():
            if table.seats.people:
                table.pace.set_speed(Speed.PLAY_ON)
            else:
                table.close()

    def includes(self, player: Player) -> bool:
        return self._takes_part(player) and not player.sits_out

    def _takes_part(self, player: Player) -> bool:
        return player.kind == "person"

    def _welcome(self) -> Message:
        return _("This is your table for the lesson.")

    def _list_for(self, player: Player) -> Deck:
        own = self._runtime.shelf.to_practise(player.own_list) if self._event.own_lists else None
        return own or self._event.deck

    def _seat_those_without_company(self) -> None:
        """Several of them are put together, and one alone joins a table."""
        company = [table for table in self.tables() if len(table.seats.people) > 1]
        here = filter(self.includes, self._attendance.people())
        spare = [player for player in here if self._lobby.table_of(player) not in company]
        if len(spare) > 1:
            self.seat(spare)
        elif spare and not self._plays_on(spare[0]):
            most = min(self._event.table_size + 1, self._event.rules.most_seats)
            roomy = [table for table in company if len(table.members) < most]
            deck = self._list_for(spare[0])
            roomy.sort(key=lambda x: (x.settings.deck.name != deck.name, len(x.members)))
            if roomy:
                self.seat_at(spare[0], roomy[0])
            else:
                self.seat(spare)

    def _let_leavers_go(self, table: Table) -> None:
        """Whoever has signed out loses their seat between games, and comes back as a latecomer."""
        for player in () if table.playing else list(table.members):
            absence = self._attendance.absence(player)
            if absence and absence.on_purpose and len(table.members) > MIN_PLAYERS:
                table.unseat(player)

    def _plays_on(self, player: Player) -> bool:
        table = self._lobby.table_of(player)
        if table is None or not table.mode.is_hosted:
            return False
        return table.playing or table.pace.has_games_left
