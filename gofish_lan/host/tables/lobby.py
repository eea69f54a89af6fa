"""The lobby holds all the tables of a host, and knows who sits at which and who watches."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from gofish_lan.common.messages import Message, Text, _, all_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import PLAYING_CARDS
from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.host.api.table_codes import TOURNAMENT_CODE, digest
from gofish_lan.host.players.attendance import Attendance, SessionHandle
from gofish_lan.host.players.inbox import Inbox
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables import codes, parties, space
from gofish_lan.host.tables.chat import Chat, Line
from gofish_lan.host.tables.highlights import Highlights
from gofish_lan.host.tables.invitations import Invitations
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.table import Table
from gofish_lan.host.tables.timer import TableTimer
from gofish_lan.narration.story import match_verdict
from gofish_lan.store import games, tables
from gofish_lan.store.row_types import Round
from gofish_lan.values.table_settings import Party, TableSettings

SLOW_TABLES_EACH = 10

NO_WATCHING = _("Table {code} is private, so nobody can watch it.")
_ABANDONED_SECONDS = 600


class Lobby:
    """The lobby opens tables, finds them by their codes, and moves players between them.

    Whatever concerns more than one table is done here, such as a split or a final. The lobby also
    gives each table its timer and is its `TableObserver`: it hears of every change there, and
    notifies the table's players and watchers.
    """

    def __init__(
        self,
        runtime: Runtime,
        roster: Roster,
        attendance: Attendance,
        inbox: Inbox,
        on_deal: Callable[[LiveGame], None],
        on_result: Callable[[Table, LiveGame], None],
        strength_of: Callable[[Player], float],
    ) -> None:
        """Begin with no tables. `on_result` also hears of an abandoned game that costs a rating."""
        self.tables: dict[str, Table] = {}
        self.timers: dict[Table, TableTimer] = {}
        self.watchers: dict[SessionHandle, str] = {}
        """This has the code that each watcher has asked for. Its table may be yet to open."""
        self.last_watched: dict[Player, Table] = {}
        """Whoever loses their connection, or reloads the page, goes on watching this table."""
        self.chat = Chat()
        self.highlights = Highlights()
        self.invitations = Invitations()
        self._runtime = runtime
        self._roster = roster
        self._attendance = attendance
        self._inbox = inbox
        self._on_deal = on_deal
        self._on_result = on_result
        self._strength_of = strength_of
        self._index: dict[Player, list[Table]] = {}
        """This has the tables at which each player holds a seat."""

    def restore(self) -> None:
        """Open the group's stored tables again, each with its seats and its game."""
        database = self._runtime.database
        rows = tables.load(database, self._runtime.group.id)
        stored = {row.code: games.load(database, row.game) for row in rows if row.game is not None}
        for row in rows:
            table = self.add(row.code, row.settings, row.round)
            table.restore(row, stored.get(row.code), self._roster.seated_as)
            if is_closed_to_watchers(table) and not codes.is_secret(table.code):
                self.hide_code(table)

    def table_of(self, player: Player | None) -> Table | None:
        """Return the table at which the player is, or would be if they were connected."""
        for table in self.seats_of(player):
            if player and not table.members[player].stepped_out:
                return table
        return None

    def seats_of(self, player: Player | None) -> Sequence[Table]:
        """Return every table at which the player has a seat, even one they have stepped out of."""
        return self._index.get(player, ()) if player else ()

    def default_settings(self) -> TableSettings:
        usual = self._runtime.settings
        deck = self._runtime.shelf.find(usual.deck) or PLAYING_CARDS
        return TableSettings(
            usual.rules,
            usual.turn_seconds,
            deck=deck,
            practice=usual.practice,
            questions=usual.questions,
            direction=usual.direction,
        )

    def settings_for(self, opener: Player) -> TableSettings:
        """Return the settings for a table that this player opens.

        Friends get what they played last, unless the host has chosen the game.
        """
        usual, last = self.default_settings(), PRESETS.get(opener.preferences.last_game or "")
        is_free = usual.rules == Rules() and not self._runtime.is_class
        return replace(usual, rules=last) if last and is_free else usual

    def find(self, code: str, asker: Player | None = None) -> Table | None:
        """Return the table that a code leads to.

        A table's code from before `hide_code` still does, but to a private table it leads only its
        own members.
        """
        if table := self.tables.get(code):
            return table
        alias = digest(code)
        renamed = (table for table in self.tables.values() if table.settings.alias == alias)
        return next((x for x in renamed if not x.settings.private or asker in x.members), None)

    def would_open(self, player: Player, code: str | None) -> bool:
        """Return whether joining this code would open a new table."""
        table = self.find(code, player) if code else None
        return table is None or (player not in table.members and _is_left_by_programs(table))

    def join(
        self,
        player: Player,
        code: str | None,
        settings: TableSettings | None = None,
        shows_code: bool = True,
    ) -> Table:
        """Sit at a table, which is opened if there is none. With no code, open a new one."""
        table = self.find(code, player) if code else None
        if table and self.would_open(player, code):
            # Programs have left this table behind, and a new one takes its code.
            table.close()
            table = None
        if table is None:
            settings = settings or self.settings_for(player)
            table = self.open(code, settings, named_by=player if code else None)
            if code and not shows_code:
                self.hide_code(table)
        self.seat(player, table)
        return table

    def hide_code(self, table: Table) -> None:
        """Give a table a made-up code, and tell its members. The old one is never shown again."""
        watchers = self._watching(table)
        code = self._code_for(table.settings)
        self.tables[code] = self.tables.pop(table.code)
        self.watchers.update(dict.fromkeys(watchers, code))
        # Whoever is to be kept out may know the code of the party's other tables.
        table.set_party(None)
        table.recode(code, alias=digest(table.code))
        for player in table.members:
            self._attendance.tell(player, code_is_hidden(table))

    @property
    def chats(self) -> list[Chat]:
        return [self.chat, *(table.chat for table in self.tables.values())]

    def drop_chat(self, is_unwanted: Callable[[Line], object]) -> None:
        for chat in self.chats:
            chat.drop(is_unwanted)

    def watch(self, handle: SessionHandle, code: str) -> None:
        """Let a session watch a table. One that is yet to open is waited for."""
        table = self.find(code)
        self.watchers[handle] = table.code if table else code

    def seat(self, player: Player, table: Table, may_wait: bool = False) -> None:
        """Move a player to a table, or refuse and leave them where they are.

        With `may_wait`, a table that is full or playing takes them for its next game.
        """
        if table is self.table_of(player):
            return
        if player in table.members:
            self.release(player)
            table.seats.step(player, out=False)
            return
        if table.is_final and not table.is_finalist(player):
            raise Refusal(
                _("Table {code} is for the finalists. You can watch it.", code=table.code)
            )
        if not table.seats.is_kept_for(player):
            check_room = space.check_room_to_wait if may_wait else space.check_room
            check_room(table)
        self._check_slow_seats(player, table.settings)
        self.release(player)
        table.seat(player)
        if table.challenged is player:
            table.configure(replace(table.settings, challenged=None))
            self.timers[table].deal_or_wait()

    def challenge_settings(self, by: Player, guest: Player) -> TableSettings:
        """Return the settings of a slow table for a challenge, or refuse the challenge.

        The challenger deals, so that the guest has a move to make as soon as they accept.
        """
        if any(table.challenged is guest for table in self.seats_of(by)):
            raise Refusal(_("You have already challenged {name}.", name=guest.name))
        usual = self.default_settings()
        settings = replace(
            usual, slow=True, turn_seconds=0, first_dealer=by.id, challenged=guest.id
        )
        self._check_slow_seats(by, settings)
        return settings

    def challenges_to(self, player: Player | None) -> Sequence[Table]:
        return self._runtime.lobby_news.shared(_challenges, self).get(player, ())

    def answer(self, player: Player, table: Table, plays: bool) -> None:
        """Note whether a player wants the next game, and deal if the table waited only for that."""
        table.seats.answer(player, plays)
        timer = self.timers[table]
        if not (table.playing or self._runtime.halt) and timer.deals_by_itself:
            timer.deal_or_wait()

    def note_sign_of_life(self, player: Player) -> None:
        if table := self.table_of(player):
            was_missed = table.seats.owner is player and self.timers[table].misses_owner
            table.seats.stir(player)
            if was_missed:
                table.changed()

    def split(self, table: Table) -> None:
        """Move the half of the players who came last to a new table with the same settings."""
        players = [player for player in table.next_players if player.kind != "bot"]
        other = self.open(None, replace(table.settings, alias=None))
        party = table.match.party or Party(secrets.token_hex(8), table.match.wins)
        table.set_party(party)
        other.set_party(replace(party, finalists=()))
        for player in [each for each in table.members if each.kind == "bot"]:
            table.unseat(player)
        staying = len(players) - len(players) // 2
        for player in players[staying:]:
            table.unseat(player)
            other.seat(player)
        # Those who have not answered are not swept into a new first game.
        if len(table.next_players) == len(table.members):
            table.reopen()
        line = _(
            "You now play at two tables, {one} and {other}, with one chat and one score.",
            one=table.code,
            other=other.code,
        )
        for player in (*table.members, *other.members):
            self._attendance.tell(player, line)

    def party_of(self, table: Table) -> list[Table]:
        return parties.party_of(table, self.tables.values())

    def call_final(self, caller: Player, table: Table) -> None:
        """Open a table for a party's final, seat the caller, and invite the other finalists."""
        tables, party = self.party_of(table), table.match.party
        assert party is not None
        finalists = parties.finalists(tables)
        final = self.open(
            None, replace(table.settings, alias=None, first_dealer="random", wins_needed=1)
        )
        final.set_party(replace(party, finalists=tuple(player.id for player in finalists)))
        self.seat(caller, final)
        for guest in finalists:
            self.invitations.add(guest, caller, final)
        names = all_of(player.name for player in finalists)
        line = _("The final is at table {code}: {names}.", code=final.code, names=names)
        for player in [person for each in (*tables, final) for person in each.seats.people]:
            self._attendance.tell(player, line)
            self._attendance.notify(player)

    def release(self, player: Player) -> None:
        """Take a player away from the table that they are at. Only a slow one keeps their seat."""
        if table := self.table_of(player):
            if table.mode.waits_for_the_absent:
                table.seats.step(player, out=True)
            else:
                table.unseat(player)

    def unseat(self, player: Player) -> None:
        """Take away the player's seat at every table."""
        for table in list(self.seats_of(player)):
            table.unseat(player)

    def configure(self, table: Table, settings: TableSettings, dealer_afresh: bool) -> None:
        """Change a table's settings, with all that follows from its becoming slow or private."""
        before = table.settings
        space.check_deal(settings, len(table.members))
        if settings.slow and not before.slow:
            for player in table.members:
                self._check_slow_seats(player, settings)
        table.configure(settings, dealer_afresh)
        if before.private and not settings.private:
            table.set_party(None)
        # Whoever has seen the table in the lobby knows its code.
        if settings.private and not before.private:
            self.hide_code(table)
        if not settings.slow:
            for player in [x for x, member in table.members.items() if member.stepped_out]:
                table.unseat(player)

    def open(
        self,
        code: str | None = None,
        settings: TableSettings | None = None,
        named_by: Player | None = None,
    ) -> Table:
        """Open a table. At the limit, an abandoned one makes room, or this one is refused."""
        if code == TOURNAMENT_CODE:
            raise Refusal(_("The host seats the tournament. Wait in the lobby to take part."))
        if len(self.tables) >= self._runtime.limits.tables:
            self._make_room()
        settings = settings or self.default_settings()
        return self.add(code or self._code_for(settings), settings, named_by=named_by)

    def add(
        self,
        code: str,
        settings: TableSettings,
        in_round: Round | None = None,
        named_by: Player | None = None,
    ) -> Table:
        """Open a table, whatever the limit is."""
        table = Table(code, settings, self._runtime, self._attendance, self, in_round, named_by)
        self.tables[code] = table
        self.timers[table] = TableTimer(table, self._runtime, self._attendance, self._inbox)
        return table

    def free_code(self, long: bool = False) -> str:
        return codes.free_code(self.tables, self._runtime.chance.random, long)

    def is_abandoned(self, table: Table) -> bool:
        """Return whether a table may be cleared to make room. A game among people is given time."""
        if table.seats.attended or table.mode.is_hosted:
            return False
        people = table.seats.people
        if len(people) < 2 or not (table.playing and table.game and table.game.step):
            return True
        lately = self._runtime.clock.now() - _ABANDONED_SECONDS
        absences = filter(None, map(self._attendance.absence, people))
        may_return = any(each.since > lately and not each.on_purpose for each in absences)
        return not (table.mode.waits_for_the_absent or may_return)

    # What tables report

    def seat_taken(self, table: Table, player: Player) -> None:
        self._index.setdefault(player, []).append(table)
        self.last_watched.pop(player, None)
        if handle := self._attendance.present.get(player):
            self.watchers.pop(handle, None)

    def seat_freed(self, table: Table, player: Player) -> None:
        self._index[player].remove(table)
        if not self._index[player]:
            del self._index[player]
        self._attendance.notify(player)

    def table_changed(self, table: Table) -> None:
        self.timers[table].review()
        if is_closed_to_watchers(table):
            self._drop_watchers(table, NO_WATCHING.filled(code=table.code))
        for player in table.members:
            self._attendance.notify(player)
        for watcher in self._watching(table):
            watcher.notify()
        if table.settings.slow:  # The lobby says whose move it is.
            self._runtime.lobby_news.post()
        self._runtime.progress.post()

    def game_began(self, table: Table, game: LiveGame) -> None:
        self.invitations.drop_all_to(table)
        self._runtime.lobby_news.post()
        self._on_deal(game)

    def move_made(self, table: Table, game: LiveGame) -> None:
        if _is_news(table, game):
            timer = self.timers[table]
            self.highlights.note_move(game, timer.stands_in_for)

    def game_ended(self, table: Table, game: LiveGame) -> None:
        self._on_result(table, game)

    def result_stored(self, table: Table, game: LiveGame) -> None:
        self._runtime.lobby_news.post()
        party = self.party_of(table)
        parties.share_score(party)
        if table.is_final and table.champions:
            for player in [x for each in party if each is not table for x in each.seats.people]:
                self._attendance.tell(player, match_verdict(table.champions, is_final=True))
        if _is_news(table, game):
            self.highlights.note_result(game)

    def table_closed(self, table: Table) -> None:
        del self.tables[table.code]
        self.timers.pop(table).stop()
        self._drop_watchers(table, _("Table {code} has closed.", code=table.code))
        self._runtime.post_news()

    def is_watched(self, table: Table) -> bool:
        return table.code in self.watchers.values()

    def idle_seat(self, table: Table) -> int | None:
        return self.timers[table].idle_seat

    def strength_of(self, player: Player) -> float:
        return self._strength_of(player)

    def player_with(self, key: str | None) -> Player | None:
        return self._roster.players.get(key or "")

    def _code_for(self, settings: TableSettings) -> str:
        return codes.secret_code() if settings.private else self.free_code()

    def _check_slow_seats(self, player: Player, settings: TableSettings) -> None:
        held = sum(table.settings.slow for table in self.seats_of(player))
        if settings.slow and held >= SLOW_TABLES_EACH:
            complaint = _("{name} already sits at {most} slow tables, which is the limit.")
            raise Refusal(complaint.filled(name=player.name, most=SLOW_TABLES_EACH))

    def _drop_watchers(self, table: Table, why: Text) -> None:
        self.last_watched = {x: seen for x, seen in self.last_watched.items() if seen is not table}
        for watcher in self._watching(table):
            del self.watchers[watcher]
            watcher.tell(why)

    def _watching(self, table: Table) -> list[SessionHandle]:
        return [watcher for watcher, code in self.watchers.items() if code == table.code]

    def _make_room(self) -> None:
        table = min(filter(self.is_abandoned, self.tables.values()), key=_worth, default=None)
        if table is None:
            full = _("This host has reached its limit of {most} tables. Join one.")
            raise Refusal(full.filled(most=len(self.tables)))
        table.close()


def is_closed_to_watchers(table: Table) -> bool:
    """Return whether nobody may watch a table.

    A table of programs is private only to keep it out of the list, so it may be watched.
    """
    return table.settings.private and table.has_people


def _challenges(lobby: Lobby) -> dict[Player | None, list[Table]]:
    """Return the tables at which a challenge is open, by the player who is challenged."""
    found: dict[Player | None, list[Table]] = {}
    for table in lobby.tables.values():
        if table.challenged and table.seats.people:
            found.setdefault(table.challenged, []).append(table)
    return found


def _is_news(table: Table, game: LiveGame) -> bool:
    """Return whether the projector tells of this game's big moments."""
    is_solo = sum(player.kind != "bot" for player in game.seats) < 2 and not table.mode.is_hosted
    return not (table.settings.private or table.pace.races() or is_solo or game.practises)


def _worth(table: Table) -> tuple[bool, int]:
    """Return a key that sorts first the table whose loss would matter least."""
    among_people = len(table.seats.people) > 1
    return among_people, table.game.step if table.game and table.playing else 0


def _is_left_by_programs(table: Table) -> bool:
    """Return whether only programs sat at this table, and all have gone.

    Nobody is coming back to it, and a program that is run again needs its code.
    """
    return not (table.seats.attended or table.has_people or table.mode.is_hosted)


def code_is_hidden(table: Table) -> Message:
    """Return the notice that tells a table's members of its new code."""
    if table.settings.private:
        return _("The table's new code is {code}. Give it only to friends.", code=table.code)
    line = _("Others see this table as {code}. The code that you typed leads here too.")
    return line.filled(code=table.code)
