"""At a table, one game follows another.

`Table` takes a game from its deal to its result, and stores each step. Its `seats` know who sits
there, its `pace` how fast it plays, and its `quiz` the questions of practice. What happens when
nobody does anything is up to its `TableTimer`.

Invariants:

- `state` changes only in `_take`, and only along `TRANSITIONS`.
- There is a `game` in every state but WAITING and CLOSED.
- A deal is stored before anybody sees it, and so is a result: those waits are DEALING and ENDING.
- Whoever leaves a game keeps their place in `game.seats`, and a bot plays it.
- A code means one table until it closes. One that `recode` has replaced still leads here.
- A table with only bots left closes, unless it is hosted.
- No other module sets a field of a table.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from typing import Any, Protocol, TypeVar

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.game import Game
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables import dealing, modes
from gofish_lan.host.tables.bots import new_bots
from gofish_lan.host.tables.chat import Chat
from gofish_lan.host.tables.lineup import line_up, sides_of, swapped
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.match import after_game, begun_afresh, winners_of
from gofish_lan.host.tables.pace import Pace, Speed
from gofish_lan.host.tables.quiz import Quiz
from gofish_lan.host.tables.result import result_of, result_of_abandoned
from gofish_lan.host.tables.seats import Member, Seats, SeatState
from gofish_lan.narration.story import verdict
from gofish_lan.store import games, tables
from gofish_lan.store.row_types import GameRow, Round, TableRow
from gofish_lan.values.table_settings import Match, Party, TableSettings

T = TypeVar("T")

log = logging.getLogger(__name__)


class State(Enum):
    """A table is in exactly one of these states. WAITING is the waiting room, and OVER a result."""

    WAITING = auto()
    DEALING = auto()
    PLAYING = auto()
    ENDING = auto()
    OVER = auto()
    CLOSED = auto()


class Step(Enum):
    """A step takes a table from one state to the next."""

    DEAL = auto()
    STORED = auto()
    END = auto()
    REOPEN = auto()
    CLOSE = auto()


TRANSITIONS: dict[State, dict[Step, State]] = {
    State.WAITING: {Step.DEAL: State.DEALING, Step.REOPEN: State.WAITING, Step.CLOSE: State.CLOSED},
    State.DEALING: {Step.STORED: State.PLAYING, Step.CLOSE: State.CLOSED},
    State.PLAYING: {Step.END: State.ENDING, Step.CLOSE: State.CLOSED},
    State.ENDING: {Step.STORED: State.OVER, Step.CLOSE: State.CLOSED},
    State.OVER: {Step.DEAL: State.DEALING, Step.REOPEN: State.WAITING, Step.CLOSE: State.CLOSED},
    State.CLOSED: {},
}

_HOSTED_MODES = {"tournament": modes.TOURNAMENT, "lesson": modes.LESSON}


class TableObserver(Protocol):
    """An observer hears what happens at a table, and answers what the table cannot know itself."""

    def seat_taken(self, table: "Table", player: Player) -> None: ...

    def seat_freed(self, table: "Table", player: Player) -> None: ...

    def table_changed(self, table: "Table") -> None: ...

    def game_began(self, table: "Table", game: LiveGame) -> None: ...

    def move_made(self, table: "Table", game: LiveGame) -> None: ...

    def game_ended(self, table: "Table", game: LiveGame) -> None:
        """Save what follows from the result now, so that it is in one transaction with it."""

    def result_stored(self, table: "Table", game: LiveGame) -> None: ...

    def table_closed(self, table: "Table") -> None: ...

    def is_watched(self, table: "Table") -> bool: ...

    def idle_seat(self, table: "Table") -> int | None: ...

    def strength_of(self, player: Player) -> float: ...

    def player_with(self, key: str | None) -> Player | None: ...


class Table:
    """A table is where players sit under one code, and play one game after another.

    It holds the settings, the seats, the score of the match and the game that is on it. It starts
    in its waiting room. `deal` begins a game, which ends by itself with its last move, and the
    result stays up until the next `deal`, or until `reopen` leads back to the waiting room.

    Every change is queued for saving and reported through `changed`, so a restart finds the table
    as its players last saw it. It does not ask who may change it: permissions have done that. Nor
    does it know of other tables or of the time, which are up to the lobby and the timer.
    """

    def __init__(
        self,
        code: str,
        settings: TableSettings,
        runtime: Runtime,
        attendance: Attendance,
        observer: TableObserver,
        in_round: Round | None = None,
        named_by: Player | None = None,
    ) -> None:
        self.code = code
        self.named_by = named_by
        """This player chose the code, which is replaced if the console mutes or removes them."""
        self.settings = settings
        self.round = in_round
        """The table belongs to this round of an event, if it is hosted."""
        self.state = State.WAITING
        self.game: LiveGame | None = None
        self.match = Match()
        self.seats = Seats(attendance, runtime.clock, lambda: self.mode, self._store)
        self.pace = Pace(self, runtime, attendance)
        self.quiz = Quiz(runtime, self.seats, self.changed)
        self.chat = Chat()
        self._shared: dict[object, Any] = {}
        self._runtime = runtime
        self._observer = observer

    @property
    def mode(self) -> modes.Mode:
        if self.round:
            return _HOSTED_MODES[self.round.kind]
        return modes.SLOW if self.settings.slow else modes.FRIENDS

    @property
    def members(self) -> Mapping[Player, Member]:
        return self.seats.members

    @property
    def playing(self) -> bool:
        return self.state in (State.DEALING, State.PLAYING, State.ENDING)

    @property
    def awaits_store(self) -> bool:
        """Return whether the deal or the result is not on disk yet, and so may not be shown."""
        return self.state in (State.DEALING, State.ENDING)

    @property
    def shown_game(self) -> LiveGame | None:
        """Return the game, once its deal is stored."""
        return None if self.state is State.DEALING else self.game

    @property
    def shown_result(self) -> Result | None:
        """Return the game's result, once it is stored."""
        return self.game.result if self.game and self.state is State.OVER else None

    @property
    def has_people(self) -> bool:
        """Return whether a person sits here, or was dealt into the game on the table."""
        in_game = self.game.seats if self.game else ()
        return any(player.kind == "person" for player in (*self.members, *in_game))

    @property
    def is_final(self) -> bool:
        return self.match.party is not None and bool(self.match.party.finalists)

    def is_finalist(self, player: Player | None) -> bool:
        party = self.match.party
        return party is not None and player is not None and player.id in party.finalists

    @property
    def champions(self) -> tuple[str, ...]:
        """Return the names of those who have just won the match."""
        if not (self.game and self.shown_result):
            return ()
        winners = self.match_winners()
        return tuple(player.public_name for player in self.game.seats if player.id in winners)

    @property
    def challenged(self) -> Player | None:
        """Return the player whose answer to a challenge this table is waiting for."""
        return self._observer.player_with(self.settings.challenged)

    @property
    def is_watched(self) -> bool:
        return self._observer.is_watched(self)

    @property
    def next_players(self) -> list[Player]:
        return self.seats.next_players(self.settings.dealt_rules.most_seats)

    @property
    def lineup(self) -> list[Player]:
        """Return the seats of the next game. In teams, bots take empty ones for that game only."""
        rules = self.settings.dealt_rules
        players = self.next_players[: rules.most_seats]
        if not (rules.teams and players):
            return players
        bots = new_bots(STAND_IN, self.members, self._runtime.language())
        players += islice(bots, rules.seats_for(len(players)) - len(players))
        return line_up(players, self.match.sides, self._observer.strength_of)

    def match_winners(self, wins_needed: int | None = None) -> tuple[str, ...]:
        """Return the ids of those who have won the match. Events and programs have no match."""
        if self.mode.is_hosted or not self.has_people:
            return ()
        needed = self.settings.wins_needed if wins_needed is None else wins_needed
        return winners_of(self.match, needed)

    def is_in_mid_match(self, player: Player) -> bool:
        """Return whether the player has begun a match with other people that nobody has won yet."""
        is_open = self.settings.wins_needed and not (self.mode.is_hosted or self.match_winners())
        return bool(is_open) and player.id in self.match.played and len(self.seats.people) > 1

    def would_restart_match(self, wins_needed: int) -> bool:
        """Return whether this goal would restart the match, which cannot be won by lowering it."""
        return bool(self.match_winners(wins_needed)) and not self.match_winners()

    def shared(self, key: object, build: Callable[[], T]) -> T:
        """Return `build()`, which is built once for all who look at the table, until it changes."""
        if key not in self._shared:
            self._shared[key] = build()
        built: T = self._shared[key]
        return built

    def changed(self) -> None:
        """Report a change, which poses questions, reviews the timer and refreshes screens."""
        self._shared.clear()
        if self.state is State.PLAYING and self.game and self.game.practises:
            self.quiz.pose(self.game.mover, self.settings)
        if self.state is not State.CLOSED:
            self._observer.table_changed(self)

    # Sitting down and getting up

    def seat(self, player: Player) -> None:
        """Give a player a seat, which counts as agreeing to play.

        If they had left the game that is on, they get their hand back.
        """
        game = self.game
        if game and self.seats.state_of(player) is SeatState.GIVEN_UP:
            game.take_back(player)
            self.seats.come_back(player)
        elif game and not game.result and player in game.seats:
            self.seats.add(player, Member(SeatState.PLAYING))
        else:
            self.seats.add(player, Member(SeatState.WAITING if game else SeatState.READY))
        self._observer.seat_taken(self, player)
        self._store()

    def unseat(self, player: Player) -> None:
        """Take a player's seat away. A bot plays any cards of theirs."""
        self.seats.remove(player)
        self.quiz.excuse(player)
        self._observer.seat_freed(self, player)
        if self.mode.is_hosted or not self.seats.has_only_bots():
            self._store()
        else:
            self.close()

    def give_up(self, player: Player) -> None:
        """Let a player leave of their own accord, which in a game counts as last place."""
        if self.game and self.seats.is_dealt_in(player):
            self.game.give_up(player)
            self.seats.give_up(player)
        self.unseat(player)

    # Settings

    def configure(self, settings: TableSettings, dealer_afresh: bool = False) -> None:
        """Change the settings. With `dealer_afresh`, the last game has no say in who deals next."""
        if dealer_afresh:
            self.match = replace(self.match, left_of_dealer=(), last_winners=())
        if self.would_restart_match(settings.wins_needed):
            self.match = begun_afresh(self.match)
        if not self.playing:
            self.quiz.stop()
        self.settings = settings
        self._store()

    def swap_sides(self, player: Player, other: Player | None) -> None:
        self.match = replace(self.match, sides=swapped(self.lineup, player, other))
        self._store()

    def set_party(self, party: Party | None) -> None:
        if party != self.match.party:
            self.match = replace(self.match, party=party)
            self._store()

    def recode(self, code: str, alias: str) -> None:
        """Give the table a new code.

        `alias` is the digest of the old one, which still leads here.
        """
        self._runtime.writer.save(tables.remove(self._runtime.group.id, self.code))
        self.code = code
        self.named_by = None
        self.configure(replace(self.settings, alias=alias))

    # Transitions

    def deal(self) -> None:
        """Begin a game, or refuse and change nothing. The cards are shown once they are stored."""
        runtime, settings = self._runtime, self.settings
        if self.playing:
            raise Refusal(_("The game has already begun."))
        if halt := runtime.halt:
            raise Refusal(halt)
        players = self.lineup
        if len(players) < MIN_PLAYERS:
            raise Refusal(_("Go Fish takes two. Add a bot, or wait for a friend."))
        birthdays = {player.id: self.seats.birthday_of(player) for player in players}
        dealer = dealing.next_dealer(self.match, settings, birthdays, runtime)
        dealt = dealing.shuffled_and_dealt(settings, len(players), dealer, runtime)
        row = GameRow(
            id=next(runtime.game_ids),
            table=self.code,
            record=Record.of(dealt, [player.public_name for player in players]),
            players=tuple(player.id for player in players),
            kinds=tuple(player.kind for player in players),
            round=self.round,
            finished_at=None,
            deck=dealing.deck_for(players, settings, runtime),
        )
        if self.match_winners():
            self.match = begun_afresh(self.match)
        self.match = replace(self.match, sides=sides_of(players) if dealt.rules.teams else {})
        self.settings = replace(settings, challenged=None)
        self.seats.deal(players)
        game = self._take_up(row, dealt, players)
        begin = games.begin(runtime.group.id, runtime.group.season, row)
        runtime.writer.save(begin, then=lambda: self._dealt(game))
        self._store()

    def reopen(self) -> None:
        """Go back to the waiting room."""
        self._take(Step.REOPEN)
        self.game = None
        self.quiz.stop()
        self.seats.reopen()
        self._store()

    def restore(
        self, row: TableRow, stored: GameRow | None, player_with: Callable[[str | None], Player]
    ) -> None:
        """Take up where a host that has stopped left off.

        The cards come from playing the stored moves again. The table then takes the same steps as
        it did the first time, so it reaches no state that play could not. If the last move was
        stored but its result was not, the game is ended now.
        """
        self.match = row.match
        members = {member.id: player_with(member.id) for member in row.members}
        for member in row.members:
            self.seats.add(members[member.id], Member(SeatState(member.state), member.stepped_out))
            self._observer.seat_taken(self, members[member.id])
        if stored:
            players = [members.get(key or "") or player_with(key) for key in stored.players]
            game = self._take_up(stored, stored.record.replay(), players)
            self.quiz.restore(game)
            self._take(Step.STORED)
            if stored.result:
                self._take(Step.END)
                self._take(Step.STORED)
            else:
                for seat in stored.gave_up:
                    self.seats.add(players[seat], Member(SeatState.GIVEN_UP))
                self._moved()
        self.changed()

    def stop_game(self) -> None:
        """End the game by the sets laid so far. At a hosted table, it is the last of the round."""
        self.pace.set_speed(Speed.NO_MORE_GAMES)
        if self.game:
            self.game.stop()

    def close(self) -> None:
        """Clear the table away, and abandon a game that is not over."""
        if self.game and not self.game.result:
            self._abandon(self.game)
        self._take(Step.CLOSE)
        self.quiz.stop()
        self._runtime.writer.save(tables.remove(self._runtime.group.id, self.code))
        self.game = None
        for player in list(self.members):
            self.seats.remove(player)
            self._observer.seat_freed(self, player)
        self._observer.table_closed(self)

    def _take(self, step: Step) -> None:
        self.state = TRANSITIONS[self.state][step]

    def _take_up(self, row: GameRow, cards: Game, players: list[Player]) -> LiveGame:
        """Put a game on the table, whether it has just been dealt or is being restored."""
        self._take(Step.DEAL)
        game = LiveGame(
            row,
            cards,
            players,
            self.settings.practises,
            self._runtime,
            on_move=self._moved,
            holds_ask=self.pace.holds_ask,
            races=self.pace.races,
        )
        self.game = game
        self.quiz.begin_game()
        return game

    def _dealt(self, game: LiveGame) -> None:
        if self.state is State.DEALING:
            self._take(Step.STORED)
            self._log(f"a game began among {', '.join(game.names)}.")
            self._observer.game_began(self, game)
            self._moved()

    def _moved(self) -> None:
        if game := self.game:
            self._observer.move_made(self, game)
        if game and game.is_over:
            self._end(game)
        else:
            self.changed()

    def _end(self, game: LiveGame) -> None:
        self._take(Step.END)
        result = result_of(game, self.seats, self._observer.idle_seat(self))
        game.finish(result, then=lambda: self._result_stored(game))
        self._observer.game_ended(self, game)
        self._log(verdict(result, game.names))
        self.seats.end_game()
        self._store()

    def _result_stored(self, game: LiveGame) -> None:
        if self.state is State.ENDING:
            self.match = self._match_to_store()
            self._take(Step.STORED)
            self._observer.result_stored(self, game)
            self.changed()

    def _abandon(self, game: LiveGame) -> None:
        """Discard an unfinished game, or give it a result if somebody gave up a rated one."""
        game.abandon()
        # Otherwise a player could avoid a rated loss by being the last to leave.
        if game.is_rated and game.gave_up:
            game.finish(result_of_abandoned(game))
            self._observer.game_ended(self, game)
        else:
            self._runtime.writer.save(games.discard(game.id))

    def _log(self, news: Text) -> None:
        """Log the table's news, but only for debugging where there is practice, which is private.

        Of many games among programs, too, only the first is news.
        """
        is_quiet = self.settings.practises or (self.match.games and self.pace.races())
        level = logging.DEBUG if is_quiet else logging.INFO
        log.log(level, "Table %s: %s", self.code, news)

    def _match_to_store(self) -> Match:
        """Return the match as it is to be stored, with a result that is on its way to the disk.

        A win is stored together with its result, and `match` does not show it before that.
        """
        game = self.game
        if not (game and game.result and self.state is State.ENDING):
            return self.match
        ids = [player.id for player in game.seats]
        return after_game(self.match, ids, game.view().dealer, game.result)

    def _store(self) -> None:
        """Save the table as it stands, and report the change."""
        game = self.game.id if self.game else None
        row = TableRow(
            self.code, self.settings, self._match_to_store(), self.seats.rows(), game, self.round
        )
        self._runtime.writer.save(tables.put(self._runtime.group.id, row))
        self._runtime.lobby_news.post()
        self.changed()
