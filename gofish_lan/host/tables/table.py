"""A table: who sits there, and one game after another.

Invariants:

- `state` changes only in `_take`, and only along `TRANSITIONS`.
- There is a `match` in DEALING, PLAYING and OVER, and none otherwise.
- A deal is stored before anybody sees it: that wait is DEALING. So is a result.
- A member who is not in `match.seats` is waiting for the next game. A rematch deals in no person
  who has not said yes.
- Whoever leaves a game keeps their place in `match.seats`, and a bot plays it. A person may take
  it back.
- A code means one table until it closes. If it may not be shown, another is shown in its place.
- A player may hold seats at several tables, but has stepped out of all but one. Only a slow
  table can be stepped out of.
- A table without people makes no pauses, unless somebody is looking at it.
- A table with only bots left closes, unless it belongs to a tournament.
"""

import logging
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count
from typing import Any, Protocol

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import TITLES
from gofish_lan.decks.deck import Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import Card
from gofish_lan.engine.game import Game
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import Reason
from gofish_lan.host.api.session import NoSeatYet
from gofish_lan.host.api.snapshots import Question, YesOrNo
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.birthdays import MonthAndDay
from gofish_lan.host.tables.chat import Chat
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.match import after_game, next_dealer, winner_of
from gofish_lan.host.tables.quiz import Quiz
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.narration.story import verdict
from gofish_lan.practice.dealing import most_needed, without_dealt_sets
from gofish_lan.store import answers, games, tables
from gofish_lan.store.row_types import GameRow, Round, TableRow
from gofish_lan.values.results import Answer
from gofish_lan.values.table_settings import Match, TableSettings

PROGRAM_GAMES = 60
"""What a table without people plays in a round. At any size, each seat deals equally often."""

MOST_MEMBERS = 2 * MAX_PLAYERS
"""Counting those who wait for a seat: as many as a split can seat."""
_PACE_FACTORS = {"relaxed": 2, "usual": 1, "quick": 0.4}

log = logging.getLogger(__name__)


class State(Enum):
    WAITING = auto()
    DEALING = auto()
    PLAYING = auto()
    OVER = auto()
    CLOSED = auto()


class Step(Enum):
    DEAL = auto()
    STORED = auto()
    END = auto()
    REOPEN = auto()
    CLOSE = auto()


TRANSITIONS: dict[State, dict[Step, State]] = {
    State.WAITING: {Step.DEAL: State.DEALING, Step.REOPEN: State.WAITING, Step.CLOSE: State.CLOSED},
    State.DEALING: {Step.STORED: State.PLAYING, Step.CLOSE: State.CLOSED},
    State.PLAYING: {Step.END: State.OVER, Step.CLOSE: State.CLOSED},
    State.OVER: {Step.DEAL: State.DEALING, Step.REOPEN: State.WAITING, Step.CLOSE: State.CLOSED},
    State.CLOSED: {},
}


class Speed(Enum):
    """What a tournament wants of a table that plays many games. It is not stored."""

    NONE = auto()
    PLAY_ON = auto()
    HURRY = auto()
    """Play on, and slow down for nobody."""


@dataclass(slots=True)
class Member:
    """What a table knows of somebody who sits there. Only `stepped_out` is stored."""

    answer: YesOrNo = ""
    """To another game. Sitting down is a yes."""
    missed: LiveGame | None = None
    """The game that was already over when they sat down, and whose result is not shown to them."""
    handed_over: bool = False
    """A bot plays this seat without waiting, until the player does something."""
    benchings: int = 0
    """How often the console has handed this seat over in this game. The second time lasts."""
    stepped_out: bool = False
    """Keeps a seat at a slow table, but is somewhere else."""
    late_answers: int = 0
    birthday: MonthAndDay | None = None


class TableObserver(Protocol):
    def seat_taken(self, table: "Table", player: Player) -> None: ...
    def seat_freed(self, table: "Table", player: Player) -> None: ...
    def table_changed(self, table: "Table") -> None: ...
    def move_made(self, table: "Table", game: LiveGame) -> None: ...
    def game_ended(self, table: "Table", game: LiveGame) -> None: ...
    def game_abandoned(self, table: "Table", game: LiveGame) -> None: ...
    def table_closed(self, table: "Table") -> None: ...
    def is_watched(self, table: "Table") -> bool: ...


class Table:
    def __init__(
        self,
        code: str,
        settings: TableSettings,
        runtime: Runtime,
        attendance: Attendance,
        observer: TableObserver,
    ) -> None:
        self.code = code
        self.named_by: Player | None = None
        self.settings = settings
        self.state = State.WAITING
        self.members: dict[Player, Member] = {}
        self._walkers: dict[Player, Member] = {}
        """Kept so that leaving and coming back does not undo the console's benching."""
        self.game: LiveGame | None = None
        self.match = Match()
        self.round: Round | None = None
        self.speed = Speed.NONE
        self.shown_game_id: int | None = None
        """The one game that is, or was, played slowly for the projector."""
        self.chat = Chat()
        self.quiz = Quiz(runtime)
        self.seen: dict[object, Any] = {}
        """What is built alike for all who look at the table, until it changes."""
        self._is_storing_result = False
        self._runtime = runtime
        self._attendance = attendance
        self._observer = observer

    @property
    def playing(self) -> bool:
        return self.state in (State.DEALING, State.PLAYING)

    @property
    def awaits_store(self) -> bool:
        """Its deal or its result is not on disk yet, and so may not be shown."""
        return self.state is State.DEALING or self._is_storing_result

    @property
    def pause(self) -> float:
        """The seconds that a bot waits before a move."""
        return 0 if self.races else self._runtime.settings.pace * _PACE_FACTORS[self.settings.pace]

    @property
    def has_people(self) -> bool:
        seats = self.game.seats if self.game else ()
        return any(player.kind == "person" for player in (*self.members, *seats))

    @property
    def is_watched(self) -> bool:
        return self._observer.is_watched(self)

    @property
    def on_show(self) -> bool:
        is_chosen = self.game is not None and self.game.id == self.shown_game_id
        return is_chosen and self.speed is Speed.PLAY_ON

    @property
    def races(self) -> bool:
        """Only programs and bots play here, and nobody needs to follow them."""
        if self.has_people:
            return False
        return self.speed is Speed.HURRY or not (self.on_show or self.is_watched)

    @property
    def has_games_left(self) -> bool:
        """In this round of a tournament."""
        outcome = self.game.outcome if self.game else None
        if self.speed is Speed.NONE or len(self.members) < MIN_PLAYERS:
            return False
        was_stopped = outcome is not None and outcome.reason is Reason.STOPPED
        return self.has_people or (self.match.games < PROGRAM_GAMES and not was_stopped)

    @property
    def shown_game(self) -> LiveGame | None:
        return None if self.state is State.DEALING else self.game

    @property
    def attended(self) -> bool:
        return any(map(self.is_at, self.members))

    @property
    def owner(self) -> Player | None:
        """Whoever has sat here longest. At a slow table they may be gone for days, so not then."""
        people = (member for member in self.members if member.kind == "person")
        return next((each for each in people if self.is_at(each) or not self.settings.slow), None)

    @property
    def is_closed_to_watchers(self) -> bool:
        """A program's table is private only to keep it out of the list."""
        return self.settings.private and self.has_people

    @property
    def match_winner(self) -> str | None:
        """The id of whoever has won enough games. Tournaments and programs keep their own score."""
        if self.round or not self.has_people:
            return None
        return winner_of(self.match, self.settings.wins_needed)

    def is_dealt_in(self, player: Player | None) -> bool:
        """They sit here, and are in the game that is being played."""
        return (
            self.playing
            and player in self.members
            and self.game is not None
            and player in self.game.seats
        )

    def has_only_bots_beside(self, player: Player | None) -> bool:
        return all(each is player or each.kind == "bot" for each in self.members)

    def is_at(self, member: Player) -> bool:
        return member in self._attendance.present and not self.members[member].stepped_out

    # Seats

    @property
    def next_players(self) -> list[Player]:
        """Who would be dealt in now, if there were seats enough. Bots make way for the others."""
        willing = list(filter(self._is_willing, self.members))
        bots = [player for player in willing if player.kind == "bot"]
        too_many = len(willing) - self.settings.dealt_rules.most_seats
        left_out = bots[::-1][: max(0, too_many)]
        return [player for player in willing if player not in left_out]

    @property
    def is_overfull(self) -> bool:
        return len(self.next_players) > self.settings.dealt_rules.most_seats

    def check_room(self) -> None:
        self._check_open()
        if len(self.members) >= MAX_PLAYERS:
            raise NoSeatYet(_("Table {code} is full.", code=self.code))
        if self.playing:
            playing = _("Table {code} is already playing.")
            if not self.attended:
                playing = _("Table {code} is keeping an unfinished game for its players.")
            raise NoSeatYet(playing.filled(code=self.code))
        self.settings.dealt_rules.cards_each(max(MIN_PLAYERS, len(self.members) + 1))

    def check_room_to_wait(self) -> None:
        self._check_open()
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal(_("Table {code} is full.", code=self.code))

    def _check_open(self) -> None:
        if self.round:
            raise Refusal(_("Table {code} belongs to the tournament.", code=self.code))

    def seat(self, player: Player) -> None:
        """Check first that there is room."""
        missed = self.game if self.state is State.OVER else None
        self.members[player] = Member(answer="yes", missed=missed)
        self._observer.seat_taken(self, player)
        self._store()

    def unseat(self, player: Player) -> None:
        del self.members[player]
        self.quiz.waiting.pop(player, None)
        self._observer.seat_freed(self, player)
        if self.round or any(member.kind != "bot" for member in self.members):
            self._store()
        else:
            self.close()

    def walk_out(self, player: Player) -> None:
        """Give up a seat of one's own accord, which in a game counts as last place."""
        if self.game and self.is_dealt_in(player):
            self.game.walk_out(player)
            self._walkers[player] = self.members[player]
        self.unseat(player)

    def keeps_seat_for(self, player: Player) -> bool:
        walked_out = self.playing and self.game is not None and self.game.has_walked_out(player)
        return walked_out and player.kind == "person"

    def walk_back(self, player: Player) -> None:
        assert self.game is not None
        self.game.walk_back(player)
        self.members[player] = replace(self._walkers.pop(player, Member()), stepped_out=False)
        self._observer.seat_taken(self, player)
        self._store()

    def hand_over(self, player: Player) -> None:
        self.members[player].handed_over = True
        self.changed()

    def take_back(self, player: Player) -> None:
        member = self.members[player]
        if member.handed_over and member.benchings < 2:
            member.handed_over = False
            self.changed()

    def step(self, player: Player, out: bool) -> None:
        self.members[player].stepped_out = out
        self._store()

    def recode(self, code: str) -> None:
        self._runtime.writer.save(tables.remove(self._runtime.group.id, self.code))
        self.code = code
        self._store()

    def add_bot(self, level: str) -> Player:
        self.check_room()
        taken = {player.name.casefold() for player in self.members}
        # The bot protocol is never translated.
        language = self._runtime.language() if self.has_people else ENGLISH
        bots = (Player.bot(level, number, language) for number in count(1))
        bot = next(bot for bot in bots if bot.name.casefold() not in taken)
        self.seat(bot)
        return bot

    def configure(self, settings: TableSettings, dealer_afresh: bool = False) -> None:
        settings.dealt_rules.cards_each(min(MAX_PLAYERS, max(MIN_PLAYERS, len(self.members))))
        if dealer_afresh:
            self.match = replace(self.match, left_of_dealer=(), last_winners=())
        self.settings = settings
        self._store()

    # Practice

    def choose_card(self, player: Player, card: Card) -> Question:
        assert self.game is not None
        self._begin_ask()
        self.changed()
        fact = faces_of(self.game.deck).fact(card)
        return self.quiz.about_card(card, fact, player, self.settings)

    def keep_answer(self, player: Player, answer: Answer) -> None:
        runtime, game = self._runtime, self.game
        assert game is not None
        game.answers.append(answer)
        self.quiz.last_answers[player] = answer
        runtime.learning.of(player.id).note(answer)
        tournament = self.round.tournament if self.round else None
        runtime.writer.save(answers.add(runtime.group.id, game.id, tournament, answer))
        self.changed()

    # Transitions

    def deal(self) -> None:
        runtime, rules = self._runtime, self.settings.dealt_rules
        if self.playing:
            raise Refusal(_("The game has already begun."))
        if halt := runtime.halt:
            raise Refusal(halt)
        willing = self.next_players
        seats, next_in_line = willing[: rules.most_seats], willing[rules.most_seats :]
        if len(seats) < MIN_PLAYERS:
            raise Refusal(_("Go Fish takes two. Add a bot, or wait for a friend."))
        if self.match_winner:
            self.match = replace(self.match, games=0, wins={})
        birthdays = {player.id: self.members[player].birthday for player in seats}
        dealer = next_dealer(self.match, self.settings, birthdays, runtime)
        shuffled = runtime.chance.shuffle(rules)
        if self.settings.practises:
            shuffled = without_dealt_sets(shuffled, rules, len(seats))
        dealt = Game(rules, len(seats), dealer, shuffled)
        for player, member in self.members.items():
            member.birthday = None
            if player not in next_in_line:
                member.answer = ""
        self.game = game = self._new_game(next(runtime.game_ids), dealt, seats)
        game.deck = self._deck_for(seats)
        self._walkers.clear()
        self._take(Step.DEAL)
        record = Record.of(dealt, game.names)
        kinds = tuple(player.kind for player in seats)
        row = GameRow(
            id=game.id,
            table=self.code,
            record=record,
            players=tuple(birthdays),
            kinds=kinds,
            round=self.round,
            finished_at=None,
            deck=game.deck,
        )
        begin = games.begin(runtime.group.id, runtime.group.season, row)
        runtime.writer.save(begin, then=lambda: self._dealt(game))
        self._store()

    def reopen(self) -> None:
        self._take(Step.REOPEN)
        self.game = None
        self._store()

    def resume(self, stored: GameRow, seats: list[Player]) -> None:
        """Take up a game where a host that has stopped left it."""
        self.game = self._new_game(stored.id, stored.record.replay(), seats)
        self.game.forced = set(stored.forced)
        self.game.walked_out = list(stored.walked_out)
        self.game.ratings = dict(stored.ratings)
        self.game.unplayed = stored.unplayed
        self.game.deck = stored.deck
        self.game.answers = answers.of_game(self._runtime.database, stored.id)
        self._take(Step.DEAL)
        self._take(Step.STORED)
        if stored.finished_at is None:
            self._moved()
        else:
            self._take(Step.END)

    def close(self) -> None:
        """Clear the table away. A game that is not over goes with it, unless it cost a rating."""
        if self.game and self.playing:
            self._abandon(self.game)
        self._take(Step.CLOSE)
        self._runtime.writer.save(tables.remove(self._runtime.group.id, self.code))
        members = self.members
        self.members = {}
        self.game = None
        for player in members:
            self._observer.seat_freed(self, player)
        self._observer.table_closed(self)

    def stop_game(self) -> None:
        """End the game by sets. In a tournament, it is the table's last of the round."""
        self.set_speed(Speed.NONE)
        if self.game:
            self.game.stop()

    def set_speed(self, speed: Speed) -> None:
        if speed is not self.speed:
            self.speed = speed
            self.changed()

    def put_on_show(self) -> None:
        self.shown_game_id = self.game.id if self.game else None
        self.changed()

    def changed(self) -> None:
        self.seen.clear()
        if self.state is not State.CLOSED:
            self._observer.table_changed(self)

    def _abandon(self, game: LiveGame) -> None:
        runtime = self._runtime
        game.abandon()
        if game.walked_out:
            self._observer.game_abandoned(self, game)
        if game.ratings:
            when, season = runtime.clock.wall(), runtime.group.season
            runtime.writer.save(games.finish(game.id, game.record(), when, season))
        else:
            runtime.writer.save(games.discard(game.id))

    def _deck_for(self, seats: list[Player]) -> Deck:
        settings, runtime = self.settings, self._runtime
        if settings.deck.name in TITLES and not settings.practises:
            return settings.deck
        pupils = [runtime.learning.of(x.id) for x in seats if x.kind == "person"]
        # Without practice nothing is learnt of them, so the same cards would be needed for good.
        known = pupils if settings.practises else []
        return most_needed(settings.deck, settings.dealt_rules.ranks, known, runtime.chance.random)

    def _new_game(self, game_id: int, dealt: Game, seats: list[Player]) -> LiveGame:
        game = LiveGame(
            game_id,
            dealt,
            seats,
            self._runtime,
            on_move=self._moved,
            on_ask=self._begin_ask,
            holds_ask=self._holds_ask,
            races=lambda: self.races,
        )
        game.practises = self.settings.practises
        return game

    def _begin_ask(self) -> None:
        game = self.game
        if game and game.practises:
            people = (x for x in self.members if x.kind == "person" and self.is_at(x))
            others = (player for player in people if player is not game.mover)
            self.quiz.begin_ask((game.id, game.step), others, self.settings)

    def _holds_ask(self, asked: Player) -> bool:
        if self.has_people:
            return self._answers_by_hand(asked)
        # A program asks at once, so the pause for those who watch comes before the answer.
        mover = self.game.mover if self.game else None
        return bool(self.pause) and mover is not None and mover.kind == "program"

    def _answers_by_hand(self, player: Player) -> bool:
        if not (self.settings.answers_by_hand and self.pause and player in self.members):
            return False
        plays = self.is_at(player) and not self.members[player].handed_over
        return plays and self._attendance.present[player].answers_by_hand

    def _take(self, step: Step) -> None:
        self.state = TRANSITIONS[self.state][step]

    def _dealt(self, game: LiveGame) -> None:
        if self.state is State.DEALING:
            self._take(Step.STORED)
            self._log(f"a game began among {', '.join(game.names)}.")
            self._runtime.lobby_news.post()
            self._moved()

    def _moved(self) -> None:
        game, runtime = self.game, self._runtime
        if game:
            self._observer.move_made(self, game)
        if not (game and game.outcome):
            self.changed()
            return
        self._take(Step.END)
        record = game.record()
        ids = [player.id for player in game.seats]
        self._is_storing_result = True
        finish = games.finish(game.id, record, runtime.clock.wall(), runtime.group.season)
        runtime.writer.save(finish, then=self._result_stored)
        self.quiz.waiting.clear()
        self._observer.game_ended(self, game)
        self._log(verdict(game.result(), game.names))
        self.match = after_game(self.match, ids, record.dealer, game.result())
        for member in self.members.values():
            member.benchings = 0
        self._store()

    def _result_stored(self) -> None:
        self._is_storing_result = False
        self.changed()

    def _log(self, news: Text) -> None:
        """Of a long match among programs, only the first game is news."""
        level = logging.DEBUG if self.match.games and self.races else logging.INFO
        log.log(level, "Table %s: %s", self.code, news)

    def _is_willing(self, player: Player) -> bool:
        """Whoever is left out keeps their seat."""
        absence = None if self.settings.slow else self._attendance.absence(player)
        if self.round:
            return True
        if self.state is State.WAITING:
            return absence is None
        has_gone = absence is not None and absence.on_purpose
        return player.kind != "person" or (self.members[player].answer == "yes" and not has_gone)

    def _store(self) -> None:
        ids = tuple(player.id for player in self.members)
        game = self.game.id if self.game else None
        out = tuple(player.id for player, member in self.members.items() if member.stepped_out)
        row = TableRow(
            code=self.code,
            settings=self.settings,
            match=self.match,
            members=ids,
            game=game,
            round=self.round,
            stepped_out=out,
        )
        self._runtime.writer.save(tables.put(self._runtime.group.id, row))
        self._runtime.lobby_news.post()
        self.changed()
