"""The questions at a table with practice: the asker's own, and one for each of the others."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import Faces, Fact, faces_of
from gofish_lan.engine.cards import Card
from gofish_lan.host.api.snapshots import Question
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import Seats
from gofish_lan.practice.options import options
from gofish_lan.store import answers
from gofish_lan.store.row_types import Round
from gofish_lan.values.results import Answer
from gofish_lan.values.table_settings import TableSettings

_GONE = _("That question has gone.")
_numbers = count(1)


class Posed(NamedTuple):
    question: Question
    family: str
    since: float


class Quiz:
    def __init__(self, runtime: Runtime, seats: Seats) -> None:
        self.waiting: dict[Player, Posed] = {}
        """The questions that the host has chosen. Nobody has more than one."""
        self.answers: list[Answer] = []
        """Those of this game that are stored, and so may be shown."""
        self.last_answers: dict[Player, Answer] = {}
        self._runtime = runtime
        self._seats = seats
        self._askers: dict[Card, Posed] = {}
        """The asker may look at several cards, but cannot get other options for one."""
        self._ask: object = None

    def begin_game(self) -> None:
        self.answers = []

    def restore(self, game: LiveGame) -> None:
        self.answers = answers.of_game(self._runtime.database, game.id)

    def end_game(self) -> None:
        self.waiting.clear()

    def excuse(self, player: Player) -> None:
        self.waiting.pop(player, None)

    def begin_ask(self, game: LiveGame, settings: TableSettings) -> None:
        """Give all but the asker a question. A second call for one ask does nothing."""
        if not game.practises or self._ask == (game.id, game.step):
            return
        self._ask = game.id, game.step
        self._askers.clear()
        for player in filter(self._seats.is_at, self._seats.people):
            if player is not game.mover and player not in self.waiting:
                self.waiting[player] = self._pose_from(self._list_of(player, settings), player)

    def keep(
        self,
        player: Player,
        answer: Answer,
        game: LiveGame,
        in_round: Round | None,
        then: Callable[[], None],
    ) -> None:
        """An answer counts, and is marked, only once it is stored."""
        runtime, of_this_game = self._runtime, self.answers

        def stored() -> None:
            of_this_game.append(answer)
            self.last_answers[player] = answer
            then()

        runtime.learning.of(player.id).note(answer)
        event = in_round.event if in_round else None
        runtime.writer.save(answers.add(runtime.group.id, game.id, event, answer), then=stored)

    def about_card(
        self, card: Card, fact: Fact, player: Player, settings: TableSettings
    ) -> Question:
        """Whoever has another list than their table's is asked from their own instead."""
        if card not in self._askers:
            faces = self._list_of(player, settings)
            is_tables = faces.deck == settings.deck.name
            self._askers[card] = (
                self._pose(fact, faces) if is_tables else self._pose_from(faces, player)
            )
        return self._askers[card].question

    def card_of(self, number: int, ask: object) -> Card:
        """The one that the asker's question is about."""
        for card, posed in self._askers.items():
            if posed.question.id == number and ask == self._ask:
                return card
        raise Refusal(_GONE)

    def answer_about(self, card: Card, player: Player, option: int) -> Answer:
        return self._answer(self._askers[card], player, option)

    def answer_waiting(self, number: int, player: Player, option: int) -> Answer:
        posed = self.waiting.get(player)
        if posed is None or posed.question.id != number:
            raise Refusal(_GONE)
        answer = self._answer(posed, player, option)
        del self.waiting[player]
        return answer

    def _list_of(self, player: Player, settings: TableSettings) -> Faces:
        own = self._runtime.shelf.to_practise(player.own_list) if settings.own_lists else None
        return faces_of(own if own and own.name != settings.deck.name else settings.deck)

    def _pose_from(self, faces: Faces, player: Player) -> Posed:
        knowledge = self._runtime.learning.of(player.id)
        return self._pose(knowledge.next_fact(faces.facts, self._runtime.chance.random), faces)

    def _pose(self, fact: Fact, faces: Faces) -> Posed:
        offered = options(fact.family, faces, self._runtime.chance.random)
        question = Question(next(_numbers), faces.deck, fact.card, offered)
        return Posed(question, fact.family, self._runtime.clock.now())

    def _answer(self, posed: Posed, player: Player, option: int) -> Answer:
        question = posed.question
        if option >= len(question.options):
            raise Refusal(_GONE)
        return Answer(
            time=self._runtime.clock.wall(),
            player=player.id,
            deck=question.deck,
            card=question.card,
            family=posed.family,
            picked=question.options[option],
        )
