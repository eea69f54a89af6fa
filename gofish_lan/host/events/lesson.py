"""In a lesson, games with practice follow one another, and each table is a team."""

from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse

from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.events.seating import Seating
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.pace import Speed
from gofish_lan.host.tables.table import Table
from gofish_lan.store import events
from gofish_lan.store.row_types import EntrantRow


class LessonSeating(Seating):
    """A lesson seats every person who is here, and goes on seating them as they come and go.

    Those with the same list sit together. Whoever would be alone, such as a latecomer, plays a bot
    at once, and earns pearls for another table. If they share its list, they move there for its
    next deal.

    A lesson is one round, in which each table deals again until the time is up. What counts is the
    pearls that answers earn, and not who wins a game. `teams.py` compares the tables.
    """

    def prepare(self) -> None:
        if not self._event.table_settings.practises:
            raise Refusal(f"There is nothing to practise in {self._event.deck.name}.")
        if not self._attendance.people():
            raise Refusal("Nobody has come in yet. Start the lesson once somebody has.")
        self.end_sitting_out()

    def seat(self, players: list[Player]) -> None:
        for deck, group in self._by_list(self._fetched_in_order(players)).items():
            self._deal_tables(group, deck)
        self._name_teams()

    def seat_at(self, player: Player, table: Table) -> None:
        """Move a pupil to a table, where they get questions at once and cards at the next deal."""
        table.seat(self._fetch(player))
        self._name_teams()

    def oversee(self) -> None:
        """Seat latecomers, let leavers go, and keep every table that has a pupil playing."""
        if not self._event.seconds_left:
            return
        for table in self.tables():
            self._let_leavers_go(table)
        self._find_company()
        self._name_teams()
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
        """Return the pupil's own list if they have one that may be used, or else the class's."""
        own = self._runtime.shelf.to_practise(player.own_list) if self._event.own_lists else None
        return own or self._event.deck

    def _by_list(self, players: Iterable[Player]) -> dict[Deck, list[Player]]:
        groups: dict[Deck, list[Player]] = {}
        for player in players:
            groups.setdefault(self._list_for(player), []).append(player)
        return groups

    def _find_company(self) -> None:
        """Seat those who are alone with each other, or with their team, or else with a bot."""
        here = filter(self.includes, self._attendance.people())
        for deck, alone in self._by_list(filterfalse(self._has_company, here)).items():
            if len(alone) > 1 or not self._plays_on(alone[0]):
                self.seat(alone)
            elif table := self._free_seat_in_team(alone[0], deck):
                self.seat_at(alone[0], table)

    def _has_company(self, player: Player) -> bool:
        table = self._lobby.table_of(player)
        return table is not None and table.mode.is_hosted and len(table.seats.people) > 1

    def _free_seat_in_team(self, player: Player, deck: Deck) -> Table | None:
        """Return the team's table, if it is between games, has room and uses the pupil's list."""
        table = self._lobby.tables.get(self._event.scores.entrants[player.id].team or "")
        if table is None or table.playing or player in table.members or not table.mode.is_hosted:
            return None
        has_room = len(table.members) < table.settings.dealt_rules.most_seats
        return table if has_room and table.settings.deck.name == deck.name else None

    def _name_teams(self) -> None:
        """Put each pupil in the team of their table.

        One who sits alone and has no team yet joins the smallest, so that no team is one child.
        """
        entrants = self._event.scores.entrants
        # The fullest tables come first, so that there are teams for those who sit alone to join.
        for table in sorted(self.tables(), key=lambda table: -len(table.seats.people)):
            for player in table.seats.people:
                if self._has_company(player):
                    self._put_in_team(player, table.code)
                elif entrants[player.id].team is None:
                    sizes = Counter(each.team for each in entrants.values() if each.team)
                    smallest = min(sizes, key=sizes.__getitem__, default=table.code)
                    self._put_in_team(player, smallest)

    def _put_in_team(self, player: Player, team: str) -> None:
        entrant = self._event.scores.entrants[player.id]
        if entrant.team != team:
            entrant.team = team
            self._runtime.writer.save(events.enter(self._event.id, EntrantRow(player.id, team)))
            self._runtime.post_news()

    def _let_leavers_go(self, table: Table) -> None:
        """Between games, unseat whoever has signed out. They come back as a latecomer."""
        if table.playing:
            return
        for player in list(table.members):
            absence = self._attendance.absence(player)
            if absence and absence.on_purpose and len(table.members) > MIN_PLAYERS:
                table.unseat(player)

    def _plays_on(self, player: Player) -> bool:
        """Return whether a pupil is at a hosted table that is playing, or will deal again."""
        table = self._lobby.table_of(player)
        if table is None or not table.mode.is_hosted:
            return False
        return table.playing or table.pace.has_games_left
