"""All that a player can see and do. The app, text mode and the bot protocol share it."""

from dataclasses import replace
from typing import Any

from gofish_lan.bots.levels import level_named
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Sight, look_at
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.host.settings import TableSettings
from gofish_lan.host.tables.birthdays import parse_birthday
from gofish_lan.host.tables.chat import Remark, checked_words
from gofish_lan.host.tables.lobby import checked_code
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.seating import most_seats
from gofish_lan.host.tables.table import Table
from gofish_lan.language.coach import Hint, ReviewStep, hint, review

SOLO_BOTS = 2
_MOST_IGNORED = 100


class Handle(Session):
    def __init__(self, host: Host, visitor: Visitor) -> None:
        super().__init__(host, visitor)
        self._speech = Allowance(burst=5, per_second=0.5)

    @property
    def me(self) -> Player:
        if self.player is None or self.farewell is not None:
            raise Refusal(self.farewell or "Give your name first.")
        return self.player

    def sight(self) -> Sight | None:
        """The table that this player sits at or watches."""
        table = self._table_in_sight()
        return look_at(table, self.player) if table else None

    def touch(self) -> None:
        """Any sign of life takes a seat back from a bot."""
        player = self.player
        if player and player.presence is self and player.table:
            player.table.umpire.heard_from(player)
            if player.handed_over:
                player.handed_over = False
                player.table.changed()

    def prefer(self, key: str, value: str) -> None:
        if self.player and self.player.preferences.get(key) != value:
            self.player.preferences[key] = value
            self.host.roster.store(self.player)

    def rename(self, typed: str) -> None:
        if self.me.muted:
            raise Refusal("The host has muted you, so you cannot change your name.")
        self.host.roster.rename(self.me, typed)

    def sit_out(self, sits_out: bool) -> None:
        self.me.sits_out = sits_out
        self.host.roster.store(self.me)

    # Finding a table

    def join(self, typed: str | None, settings: TableSettings | None = None) -> None:
        """Sit at a table, which is opened if there is none. With no code, open a new one."""
        code = None if typed is None else checked_code(typed)
        if self.me.table and self.me.table.code == code:
            return
        if self.me.table and self.me.table.playing:
            raise Refusal(f"You are in a game at table {self.me.table.code}. Leave it first.")
        lobby = self.host.lobby
        (lobby.tables.get(code or "") or lobby.open(code, settings)).seat(self.me)
        self.watch(None)

    def play_solo(self, level: str) -> None:
        level = level_named(level)
        if halt := self.host.runtime.halt:
            raise Refusal(halt)
        self.join(None, replace(self.host.lobby.default_settings(), aid="hints"))
        table = self._own_table()
        for _ in range(min(SOLO_BOTS, most_seats(table.settings.rules) - 1)):
            # The last bot deals, so the first ask is the player's.
            table.configure(first_dealer=table.add_bot(level).id)
        table.deal()

    def watch_table(self, typed: str) -> None:
        if self.player and self.player.table:
            raise Refusal(f"You have a seat at table {self.player.table.code}. Leave it first.")
        self.watch(self.host.lobby.find(typed))

    def leave(self) -> None:
        """Give up the seat, or stop watching."""
        self.watch(None)
        if self.player and self.me.table:
            self.me.table.unseat(self.me)

    # Before a game

    def add_bot(self, level: str) -> None:
        self._table_in_my_charge().add_bot(level_named(level))

    def remove_bot(self, bot_id: str | None = None) -> None:
        table = self._table_in_my_charge()
        bots = [each for each in table.members if each.kind == "bot" and bot_id in (None, each.id)]
        if not bots:
            raise Refusal("There is no bot to remove.")
        table.unseat(bots[-1])

    def configure(self, **changes: Any) -> None:
        self._table_in_my_charge().configure(**changes)

    def give_birthday(self, typed: str) -> None:
        table = self._own_table()
        table.series.birthdays[self.me.id] = parse_birthday(typed)
        table.changed()

    def deal(self) -> None:
        self._table_in_my_charge().deal()

    # During a game

    def check_turn(self) -> None:
        self._move_due()

    def may_play(self, game: int, step: int) -> bool:
        try:
            match = self._move_due()
        except Refusal:
            return False
        return (match.id, match.step) == (game, step) and not match.saving

    def play(self, move: Ask | Fish, game: int, step: int) -> None:
        """A move names the game and the step that it answers, so it cannot be played twice."""
        match = self._move_due()
        if (match.id, match.step) != (game, step):
            raise Refusal("The game has moved on since then.")
        match.play(move)

    def play_at_random(self) -> None:
        self._move_due().play_as("minnow")

    def hint(self) -> Hint:
        table, match = self._own_table(), self._own_match()
        if table.settings.aid != "hints":
            raise Refusal("This table plays without hints.")
        return hint(match.view(self.me), [player.name for player in match.seats])

    def replace_idler(self) -> None:
        table, mover = self._own_table(), self._own_match().mover
        if not (mover and look_at(table, self.me).idler):
            seconds = self.host.runtime.limits.idle_seconds
            raise Refusal(f"A bot can step in once a player has been idle for {seconds:g} seconds.")
        mover.handed_over = True
        table.changed()

    # After a game

    def again(self) -> None:
        """Ask for another game. Asking twice deals without waiting for the others."""
        table = self._own_table()
        if table.round:
            raise Refusal("The tournament seats you for the next round by itself.")
        if table.playing or not table.match:
            raise Refusal("There is no finished game to play again.")
        if self.me in table.ready and self.me.kind == "person":
            table.deal_or_wait()
            return
        table.ready.add(self.me)
        table.changed()
        if table.deals_by_itself and not self.host.runtime.halt:
            table.deal_or_wait()

    def reopen(self) -> None:
        """Go back to the waiting room, to change the rules or the bots."""
        self._table_in_my_charge().reopen()

    def review(self) -> list[ReviewStep]:
        table = self._table_in_sight()
        if not (table and table.match):
            raise Refusal("There is no game to review.")
        record = table.match.record()
        return review(record, record.players)

    # Talk

    def say(self, typed: str) -> None:
        words = checked_words(self.me, typed, self.host.runtime.chat)
        if not self._speech.spend():
            raise Refusal("Not so fast! Wait a moment before you say more.")
        if table := self._table_in_sight():
            match = table.match
            after = (match.id, len(match.view().events)) if match else (0, 0)
            table.room.add(self.me, words, after)
            table.changed()
        else:
            self.host.lobby.room.add(self.me, words)
            self.host.runtime.lobby_news.post()

    def remarks(self) -> list[Remark]:
        if self.player is None or self.host.runtime.chat == "off":
            return []
        return (self._table_in_sight() or self.host.lobby).room.heard_by(self.player)

    def neighbours(self) -> list[Player]:
        """Those whom this player might want to mute or unmute."""
        table, players = self._table_in_sight(), self.host.roster.players
        near = [remark.speaker for remark in reversed(self.remarks())]
        near += table.members if table else []
        near += [players[key] for key in self.me.ignores if key in players]
        return [each for each in dict.fromkeys(near) if each.kind == "person" and each != self.me]

    def ignore(self, other: Player, ignored: bool) -> None:
        kept = [key for key in self.me.ignores if key != other.id]
        self.me.ignores = (kept + [other.id] * ignored)[-_MOST_IGNORED:]
        self.host.roster.store(self.me)

    def _table_in_sight(self) -> Table | None:
        if self.watched and (self.watched.closed or (self.player and self.player.table)):
            self.watch(None)
        return (self.player and self.player.table) or self.watched

    def _own_table(self) -> Table:
        if self.me.table is None:
            raise Refusal("You are not at a table. Join one first.")
        return self.me.table

    def _own_match(self) -> Match:
        match = self._own_table().match
        if match is None or match.outcome:
            raise Refusal("No game is being played just now.")
        return match

    def _move_due(self) -> Match:
        match = self._own_match()
        if halt := self.host.runtime.halt:
            raise Refusal(halt)
        if (mover := match.mover) and mover is not self.me:
            raise Refusal(f"Wait a moment: it is {mover.name}'s go.")
        return match

    def _table_in_my_charge(self) -> Table:
        table = self._own_table()
        if table.round:
            raise Refusal("The tournament runs this table.")
        if table.playing:
            raise Refusal("The game has already begun.")
        if (owner := table.owner) and owner is not self.me:
            raise Refusal(f"{owner.name} is in charge of this table. Ask them!")
        return table
