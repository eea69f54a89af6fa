"""A live game is one game at a table, which stores each move before it makes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gofish_lan.bots.levels import LEVELS, STAND_IN
from gofish_lan.bots.rules_of_thumb import Bot
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.effort import Asks, asks_by_seat
from gofish_lan.engine.events import Event
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish, Move, Stop
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import Result
from gofish_lan.engine.view import WATCHER, Reason, View
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import games
from gofish_lan.store.row_types import GameRow
from gofish_lan.values.results import RatingChange

_LONGEST_RUN = 10
"""At most this many moves are worked out in one go, while other people's keys wait."""


class LiveGame:
    """A live game joins the engine's cards to the players in their seats, and to the store.

    It alone holds the hidden cards. Everybody else gets a `View`, or the record once it is over.

    A move takes up to three steps. `play` checks it and gives it to the writer. Once it is stored,
    an ask may be held as `unanswered` until `answer` is called. Only then is it made on the cards,
    and `on_move` tells the table. So a restart never takes back a move that somebody has seen. No
    other move is taken meanwhile.

    A live game has no clock and does not decide its result. The table's timer says when a bot
    moves, and the table hands the result to `finish`.
    """

    def __init__(
        self,
        row: GameRow,
        cards: Game,
        seats: Sequence[Player],
        practises: bool,
        runtime: Runtime,
        on_move: Callable[[], None],
        holds_ask: Callable[[Player], bool],
        races: Callable[[], bool],
    ) -> None:
        """Take up a game. `row` is the game as it is stored, and `cards` is played up to there.

        `holds_ask` says whether an ask of this player waits for their answer, and `races` whether
        the table plays without pauses.
        """
        self.id = row.id
        self.seats = tuple(seats)
        self.rules = cards.rules
        self.deck = row.deck
        self.practises = practises
        self.result = row.result
        self.saving = False
        """A move has been chosen, and has not been made yet."""
        self.unanswered: Ask | None = None
        """This ask is stored, but is not made until whoever was asked has had their say."""
        self.last_events: Sequence[Event] = ()
        self.forced = set(row.forced)
        """These are the numbers of the moves that the host made for a person or a program."""
        self.gave_up = list(row.gave_up)
        """These seats have been given up, in this order."""
        self.ratings = dict(row.ratings)
        self._cards = cards
        self._runtime = runtime
        self._writer = runtime.writer
        self._random = runtime.chance.random
        self._on_move = on_move
        self._holds_ask = holds_ask
        self._races = races
        self._ahead: Game | None = None
        self._bots: dict[tuple[int, str], Bot] = {}
        self._stop_wanted = False

    @property
    def step(self) -> int:
        """Return how many moves have been made, which is also the number of the next."""
        return len(self._cards.moves)

    @property
    def mover(self) -> Player | None:
        return None if self._cards.turn is None else self.seats[self._cards.turn]

    @property
    def fishing(self) -> bool:
        return self._cards.fishing

    @property
    def is_over(self) -> bool:
        return self._cards.outcome is not None

    @property
    def was_stopped(self) -> bool:
        return self._cards.outcome is not None and self._cards.outcome.reason is Reason.STOPPED

    @property
    def is_among_people(self) -> bool:
        return sum(player.kind == "person" for player in self.seats) > 1

    @property
    def is_rated(self) -> bool:
        """Return whether the game counts for the ladder.

        It takes people on different sides, no practice, and hands of the usual size. With an
        unusual hand, the deal can decide a game before anybody has played.
        """
        is_usual = self.rules.has_usual_hand(len(self.seats))
        people = (seat for seat, player in enumerate(self.seats) if player.kind == "person")
        has_rivals = len(set(map(self.rules.side_of, people))) > 1
        return has_rivals and is_usual and not self.practises

    @property
    def names(self) -> list[str]:
        return [player.public_name for player in self.seats]

    def view(self, player: Player | None = None) -> View:
        """Return what this player may know of the game. Anybody without a seat is a watcher."""
        return self._cards.view(self.seats.index(player) if player in self.seats else WATCHER)

    def record(self) -> Record:
        if not self.is_over:
            raise Refusal(_("A game can be reviewed once it is over."))
        return replace(Record.of(self._cards, self.names), stored_result=self.result)

    def play(self, move: Move, forced: bool = False) -> None:
        """Check a move and have it stored. It is made later, once it is on disk."""
        if self.saving:
            raise Refusal(_("That move has already been made."))
        self._cards.check(move)
        self.saving = True
        run = [(move, forced)]
        if self._races():
            run += self._moves_after(move)
        moves, changes = [], []
        for step, (each, is_forced) in enumerate(run, self.step):
            moves.append(each)
            changes.append(games.add_move(self.id, step, each, is_forced))
            if is_forced:
                self.forced.add(step)
        self._writer.save(*changes, then=lambda: self._stored(moves))

    def answer(self) -> None:
        """Make the ask that has been waiting for its answer, if there is one."""
        if ask := self.unanswered:
            self.unanswered = None
            self._make(ask)

    def play_as(self, level: str) -> None:
        """Let a bot of this level make the move that is due."""
        seat = self._cards.turn
        if seat is None or self.saving:
            return
        move = self._choice(self._cards.view(seat), level)
        self.play(move, forced=self.seats[seat].kind != "bot")

    def give_up(self, player: Player) -> None:
        seat = self.seats.index(player)
        self._writer.save(games.give_up(self.id, seat, len(self.gave_up)))
        self.gave_up.append(seat)

    def take_back(self, player: Player) -> None:
        """Undo a player's giving up. The moves made for them meanwhile stay `forced`."""
        seat = self.seats.index(player)
        self.gave_up.remove(seat)
        others = (games.give_up(self.id, x, at) for at, x in enumerate(self.gave_up))
        self._writer.save(games.give_up(self.id, seat, None), *others)

    def finish(self, result: Result, then: Callable[[], None] | None = None) -> None:
        """Store the result, and call `then` once it is on disk."""
        self.result = result
        when, season = self._runtime.clock.wall(), self._runtime.group.season
        self._writer.save(games.finish(self.id, self.record(), result, when, season), then=then)

    def rate(self, seat: int, change: RatingChange) -> None:
        self.ratings[seat] = change
        self._writer.save(games.rate(self.id, seat, change))

    def asks(self) -> list[Asks]:
        """Return, for each seat, how many asks it made itself and how many were made for it."""
        return asks_by_seat(self._cards.moves, self._cards.events, self.forced, len(self.seats))

    def stop(self) -> None:
        """End the game by the sets laid so far. A move that is being stored is made first."""
        self._stop_wanted = True
        self.answer()
        if not self.is_over and not self.saving:
            self.play(Stop())

    def abandon(self) -> None:
        """End the game where it stands, and let no move that is still being stored follow."""
        self.unanswered = None
        if not self.is_over:
            self._cards.play(Stop())

    def _choice(self, view: View, level: str) -> Move:
        if view.fishing:
            return Fish(self._random.randrange(view.pond))
        if (view.seat, level) not in self._bots:
            self._bots[view.seat, level] = LEVELS[level](self._random)
        return self._bots[view.seat, level].choose(view)

    def _moves_after(self, move: Move) -> Iterator[tuple[Move, bool]]:
        """Yield the next moves that need no program's answer, each with whether it is forced.

        Storing and telling them together is what makes a long match quick. They are tried on a
        copy, so that still nothing is seen before it is stored.
        """
        game = self._cards
        ahead = self._ahead or Game(game.rules, len(self.seats), game.dealer, game.shuffled)
        self._ahead = ahead
        for made in (*game.moves[len(ahead.moves) :], move):
            ahead.play(made)
        while ahead.turn is not None and len(ahead.moves) < self.step + _LONGEST_RUN:
            mover = self.seats[ahead.turn]
            if mover.kind != "bot" and not ahead.fishing:
                return
            level = mover.level if mover.kind == "bot" else STAND_IN
            move = self._choice(ahead.view(ahead.turn), level)
            ahead.play(move)
            yield move, mover.kind != "bot"

    def _stored(self, moves: Sequence[Move]) -> None:
        """Make the moves that have just been stored, or hold a single ask for its answer."""
        if self.is_over:
            return
        *earlier, move = moves
        for each in earlier:
            self._cards.play(each)
        # Nothing here depends on the cards, so the wait gives nothing away.
        may_wait = not (self._stop_wanted or earlier)
        if may_wait and type(move) is Ask and self._holds_ask(self.seats[move.target]):
            self.unanswered, self.last_events = move, ()
            self._on_move()
        else:
            self._make(move)

    def _make(self, move: Move) -> None:
        before = len(self._cards.events)
        self._cards.play(move)
        self.last_events = self._cards.events[before:]
        self.saving = False
        if self.is_over:
            self._bots.clear()
            self._ahead = None
        elif self._stop_wanted:
            self.play(Stop())
        self._on_move()
