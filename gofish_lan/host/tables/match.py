"""One game at a table. It alone holds the hidden cards, and stores each move before making it."""

from collections.abc import Callable, Sequence

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.simple import Bot
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import PLAYING_CARDS
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.effort import Asks, asks_by_seat
from gofish_lan.engine.events import Event
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish, Move, Stop
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import games
from gofish_lan.store.rows import Pick, RatingChange


class Match:
    def __init__(
        self,
        game_id: int,
        game: Game,
        seats: Sequence[Player],
        runtime: Runtime,
        on_move: Callable[[], None],
        holds_ask: Callable[[Player], bool],
    ) -> None:
        self.id = game_id
        self.seats = tuple(seats)
        self.rules = game.rules
        self.deck = PLAYING_CARDS
        self.picks: list[Pick] = []
        self.saving = False
        """From when a move is chosen until it is made."""
        self.unanswered: Ask | None = None
        """An ask that is stored, but is not made until whoever was asked has had their say."""
        self.last_events: Sequence[Event] = ()
        self.forced: set[int] = set()
        """The numbers of the moves that were made for a person or a program."""
        self.walked_out: list[int] = []
        self.unplayed: frozenset[int] = frozenset()
        self.ratings: dict[int, RatingChange] = {}
        self._game = game
        self._writer = runtime.writer
        self._random = runtime.chance.random
        self._on_move = on_move
        self._holds_ask = holds_ask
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

    def record(self) -> Record:
        if not self.outcome:
            raise Refusal(_("A game can be reviewed once it is over."))
        return Record.of(self._game, self.names)

    def play(self, move: Move, forced: bool = False) -> None:
        if self.saving:
            raise Refusal(_("That move has already been made."))
        self._game.check(move)
        self.saving = True
        if forced:
            self.forced.add(self.step)
        change = games.add_move(self.id, self.step, move, forced)
        self._writer.save(change, then=lambda: self._stored(move))

    def ask_with(self, target: int, pick: Pick) -> None:
        """Whichever family was picked, the ask is for the card's own."""
        self.play(Ask(target, rank_of(pick.card)))
        self.picks.append(pick)
        self._writer.save(games.add_pick(self.id, self.step, pick))

    def answer(self) -> None:
        if ask := self.unanswered:
            self.unanswered = None
            self._make(ask)

    def play_as(self, level: str) -> None:
        """Let a bot of this level make the move that is due."""
        seat = self._game.turn
        if seat is None or self.saving:
            return
        view, forced = self._game.view(seat), self.seats[seat].kind != "bot"
        if view.fishing:
            self.play(Fish(self._random.randrange(view.pond)), forced)
            return
        if (seat, level) not in self._bots:
            self._bots[seat, level] = LEVELS[level](self._random)
        self.play(self._bots[seat, level].choose(view), forced)

    def walk_out(self, player: Player) -> None:
        seat = self.seats.index(player)
        self._writer.save(games.walk_out(self.id, seat, len(self.walked_out)))
        self.walked_out.append(seat)

    def asks(self) -> list[Asks]:
        return asks_by_seat(self._game.moves, self._game.events, self.forced, len(self.seats))

    def stop(self) -> None:
        """End the game by sets."""
        self._stop_wanted = True
        self.answer()
        if not self.outcome and not self.saving:
            self.play(Stop())

    def _stored(self, move: Move) -> None:
        # Nothing here depends on the cards, so the wait gives nothing away.
        may_wait = not self._stop_wanted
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
        elif self._stop_wanted:
            self.play(Stop())
        self._on_move()
