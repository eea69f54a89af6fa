"""One game at a table. It alone holds the hidden cards, and stores each move before making it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from gofish_lan.bots.levels import LEVELS, STAND_IN
from gofish_lan.bots.rules_of_thumb import Bot
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import PLAYING_CARDS
from gofish_lan.engine.effort import Asks, asks_by_seat
from gofish_lan.engine.events import Event
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish, Move, Stop
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import games
from gofish_lan.values.results import PEARLS_FOR_A_SET, Answer, RatingChange

_LONGEST_RUN = 10
"""How many moves may be worked out in one go, while other people's keys wait."""


class LiveGame:
    def __init__(
        self,
        game_id: int,
        game: Game,
        seats: Sequence[Player],
        runtime: Runtime,
        on_move: Callable[[], None],
        on_ask: Callable[[], None],
        holds_ask: Callable[[Player], bool],
        races: Callable[[], bool],
    ) -> None:
        self.id = game_id
        self.seats = tuple(seats)
        self.rules = game.rules
        self.deck = PLAYING_CARDS
        self.practises = False
        self.answers: list[Answer] = []
        self.saving = False
        """From when a move is chosen until it is made."""
        self.unanswered: Ask | None = None
        """An ask that is stored, but is not made until whoever was asked has had their say."""
        self.last_events: Sequence[Event] = ()
        self.forced: set[int] = set()
        """The numbers of the moves that were made for a person or a program."""
        self.walked_out: list[int] = []
        self.unplayed: frozenset[int] = frozenset()
        self.is_abandoned = False
        self.ratings: dict[int, RatingChange] = {}
        self._game = game
        self._writer = runtime.writer
        self._random = runtime.chance.random
        self._on_move = on_move
        self._on_ask = on_ask
        self._holds_ask = holds_ask
        self._races = races
        self._ahead: Game | None = None
        self._bots: dict[tuple[int, str], Bot] = {}
        self._stop_wanted = False

    @property
    def step(self) -> int:
        return len(self._game.moves)

    @property
    def mover(self) -> Player | None:
        return None if self._game.turn is None else self.seats[self._game.turn]

    @property
    def fishing(self) -> bool:
        return self._game.fishing

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def names(self) -> list[str]:
        return [player.public_name for player in self.seats]

    def view(self, player: Player | None = None) -> View:
        return self._game.view(self.seats.index(player) if player in self.seats else WATCHER)

    def set_pearls(self, seat: int) -> int:
        return 0 if seat in self.unplayed else PEARLS_FOR_A_SET * len(self._game.sets[seat])

    def pearls(self) -> list[int]:
        """By seat."""
        right = Counter(answer.player for answer in self.answers if answer.is_right)
        return [right[x.id] + self.set_pearls(seat) for seat, x in enumerate(self.seats)]

    def result(self) -> Outcome:
        """In practice the most pearls win, and all the others come second."""
        assert self.outcome is not None
        if not self.practises:
            return self.outcome
        pearls = self.pearls()
        return Outcome(tuple(1 if x == max(pearls) else 2 for x in pearls), self.outcome.reason)

    def record(self) -> Record:
        if not self.outcome:
            raise Refusal(_("A game can be reviewed once it is over."))
        return Record.of(self._game, self.names)

    def play(self, move: Move, forced: bool = False) -> None:
        if self.saving:
            raise Refusal(_("That move has already been made."))
        self._game.check(move)
        self.saving = True
        if type(move) is Ask:
            self._on_ask()
        run = [(move, forced), *(self._moves_after(move) if self._races() else ())]
        self.forced.update(step for step, (_move, flag) in enumerate(run, self.step) if flag)
        changes = [games.add_move(self.id, step, *each) for step, each in enumerate(run, self.step)]
        self._writer.save(*changes, then=lambda: self._stored([each for each, _flag in run]))

    def answer(self) -> None:
        if ask := self.unanswered:
            self.unanswered = None
            self._make(ask)

    def play_as(self, level: str) -> None:
        """Let a bot of this level make the move that is due."""
        seat = self._game.turn
        if seat is None or self.saving:
            return
        self.play(self._choice(self._game.view(seat), level), self.seats[seat].kind != "bot")

    def walk_out(self, player: Player) -> None:
        seat = self.seats.index(player)
        self._writer.save(games.walk_out(self.id, seat, len(self.walked_out)))
        self.walked_out.append(seat)

    def has_walked_out(self, player: Player) -> bool:
        return any(self.seats[seat] is player for seat in self.walked_out)

    def walk_back(self, player: Player) -> None:
        """No longer last. The moves made meanwhile stay `forced`, as after a lost connection."""
        seat = self.seats.index(player)
        self.walked_out.remove(seat)
        others = (games.walk_out(self.id, x, at) for at, x in enumerate(self.walked_out))
        self._writer.save(games.walk_out(self.id, seat, None), *others)

    def asks(self) -> list[Asks]:
        return asks_by_seat(self._game.moves, self._game.events, self.forced, len(self.seats))

    def stop(self) -> None:
        """End the game by sets."""
        self._stop_wanted = True
        self.answer()
        if not self.outcome and not self.saving:
            self.play(Stop())

    def abandon(self) -> None:
        """End it where it stands, and let no move that is still being stored follow."""
        self.is_abandoned = True
        self.unanswered = None
        if not self.outcome:
            self._game.play(Stop())

    def _choice(self, view: View, level: str) -> Move:
        if view.fishing:
            return Fish(self._random.randrange(view.pond))
        if (view.seat, level) not in self._bots:
            self._bots[view.seat, level] = LEVELS[level](self._random)
        return self._bots[view.seat, level].choose(view)

    def _moves_after(self, move: Move) -> Iterator[tuple[Move, bool]]:
        """The moves that need no program's answer, each with whether it is forced.

        Storing and telling them together is what makes a long match quick. They are tried on a
        copy, so that still nothing is seen before it is stored.
        """
        game = self._game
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
        if self.outcome:
            return
        *earlier, move = moves
        for each in earlier:
            self._game.play(each)
        # Nothing here depends on the cards, so the wait gives nothing away.
        may_wait = not (self._stop_wanted or earlier)
        if may_wait and type(move) is Ask and self._holds_ask(self.seats[move.target]):
            self.unanswered, self.last_events = move, ()
            self._on_move()
        else:
            self._make(move)

    def _make(self, move: Move) -> None:
        before = len(self._game.events)
        self._game.play(move)
        self.last_events = self._game.events[before:]
        self.saving = False
        if self.outcome:
            self._bots.clear()
            self._ahead = None
        elif self._stop_wanted:
            self.play(Stop())
        self._on_move()
