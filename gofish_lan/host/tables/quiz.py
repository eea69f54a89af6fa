"""The quiz asks the questions at a table with practice.

There are two kinds of question. Whoever is to move chooses a card and is asked about it:
`about_card` makes that question, and `answer_about` marks it. Everybody else always has a question
that the host has chosen. `pose` hands those out after every change at the table, and
`answer_waiting` marks them. Such a question waits for as long as it takes, even through its
player's turn and the end of the game.

A player is sent only the `Question`. The right answer stays here, in its `Posed`, and the
question's number leads back to it, so a late or doubled answer is refused.

Either kind of answer then goes to `keep`, and counts once it is stored. Until then the player gets
no new question. After a miss they wait longer, to read the correction, and the wait grows with each
miss in a row, so that guessing does not pay.

Only answers are stored. After a restart, everybody simply gets a new question.
"""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.decks.deck import LONGEST_TEXT
from gofish_lan.decks.faces import Faces, Fact, faces_of
from gofish_lan.engine.cards import Card
from gofish_lan.host.api.snapshots import Question
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.clock import Timer
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import Seats
from gofish_lan.practice.marking import mark, sides_of, value_of, ways_to_type
from gofish_lan.practice.options import options
from gofish_lan.store import answers
from gofish_lan.store.row_types import Round
from gofish_lan.values.results import Answer
from gofish_lan.values.table_settings import TableSettings

_READING_SECONDS = (0, 2, 4, 8, 12, 12)
"""The next question comes after this many seconds, by the number of misses in a row."""
_GONE = _("That question has gone.")
_numbers = count(1)


class Posed(NamedTuple):
    """A posed question is what a player was asked, with all it takes to mark the answer."""

    question: Question
    fact: Fact
    faces: Faces
    since: float
    """This is by `Runtime.time_in_play`, so a pause is no time spent on the question."""


class Quiz:
    """A quiz holds one table's open questions, and the answers of its game."""

    def __init__(self, runtime: Runtime, seats: Seats, on_change: Callable[[], None]) -> None:
        self.waiting: dict[Player, Posed] = {}
        """These are the open questions that the host has chosen. Nobody has more than one."""
        self.answers: list[Answer] = []
        """These answers of this game are stored, and so may be shown."""
        self.last_answers: dict[Player, Answer] = {}
        self._runtime = runtime
        self._seats = seats
        self._on_change = on_change
        self._reading: dict[Player, Timer | None] = {}
        """These players' answers are being stored (None), or they are reading a correction."""
        self._askers: dict[Card, Posed] = {}
        """These are the questions about the mover's cards.

        The mover may look at several cards, but cannot get other options for one.
        """
        self._ask: tuple[int, int] | None = None
        """The questions in `_askers` belong to this game and step."""

    def begin_game(self) -> None:
        self.answers = []

    def restore(self, game: LiveGame) -> None:
        self.answers = answers.of_game(self._runtime.database, game.id)

    def stop(self) -> None:
        for timer in filter(None, self._reading.values()):
            timer.cancel()
        self._reading.clear()
        self.waiting.clear()

    def excuse(self, player: Player) -> None:
        """Drop the question of a player who has left the table."""
        self.waiting.pop(player, None)

    def pose(self, mover: Player | None, settings: TableSettings) -> None:
        """Give a question to everybody at the table who is ready for one, except the mover."""
        random, faces = self._runtime.chance.random, faces_of(settings.deck)
        for player in filter(self._seats.is_at, self._seats.people):
            if not (player is mover or player in self.waiting or player in self._reading):
                fact = self._runtime.learning.of(player.id).next_fact(faces.facts, random)
                turns_round = settings.direction == "both" and random.random() < 0.5
                is_reversed = settings.direction == "reverse" or turns_round
                self.waiting[player] = self._posed(fact, is_reversed, settings)

    def about_card(self, card: Card, game: LiveGame, settings: TableSettings) -> Question:
        """Return the question about a card. It is never reversed, since the hand shows the card."""
        if self._ask != (game.id, game.step):
            self._ask = game.id, game.step
            self._askers.clear()
        if card not in self._askers:
            self._askers[card] = self._posed(faces_of(game.deck).fact(card), False, settings)
        return self._askers[card].question

    def card_of(self, number: int, game: LiveGame) -> Card:
        """Return the card that the mover's question with this number is about."""
        for card, posed in self._askers.items():
            if posed.question.id == number and self._ask == (game.id, game.step):
                return card
        raise Refusal(_GONE)

    def answer_about(self, card: Card, player: Player, given: int | str) -> Answer:
        """Mark the mover's answer about a card of their hand."""
        answer = self._marked(self._askers[card], player, given)
        # The time that their turn took is not time spent on the other question.
        if posed := self.waiting.get(player):
            self.waiting[player] = posed._replace(since=self._runtime.time_in_play())
        return answer

    def answer_waiting(self, number: int, player: Player, given: int | str) -> Answer:
        """Mark the answer to a question that the host has chosen."""
        posed = self.waiting.get(player)
        if posed is None or posed.question.id != number:
            raise Refusal(_GONE)
        answer = self._marked(posed, player, given)
        del self.waiting[player]
        return answer

    def keep(
        self,
        player: Player,
        answer: Answer,
        game: LiveGame,
        in_round: Round | None,
        then: Callable[[], None],
    ) -> None:
        """Store an answer. Only once it is on disk is it shown, and `then` called to count it."""
        runtime, of_this_game = self._runtime, self.answers

        def stored() -> None:
            of_this_game.append(answer)
            self.last_answers[player] = answer
            then()
            self._let_read(player)

        if timer := self._reading.get(player):
            timer.cancel()
        self._reading[player] = None
        runtime.learning.note(player.id, answer)
        event = in_round.event if in_round else None
        runtime.writer.save(answers.add(runtime.group.id, game.id, event, answer), then=stored)

    def _let_read(self, player: Player) -> None:
        """Make a player ready for their next question, after time to read any correction."""

        def go_on() -> None:
            self._reading.pop(player, None)
            self._on_change()

        runtime = self._runtime
        seconds = _READING_SECONDS[runtime.learning.of(player.id).misses_in_a_row]
        if seconds and runtime.settings.pace and player in self._reading:
            self._reading[player] = runtime.clock.call_later(seconds, go_on)
            self._on_change()
        else:
            go_on()

    def _posed(self, fact: Fact, is_reversed: bool, settings: TableSettings) -> Posed:
        """Make a question about a fact, to be typed or picked as the table's settings say."""
        runtime, faces = self._runtime, faces_of(settings.deck)
        random = runtime.chance.random
        is_reversed = is_reversed and not faces.creatures
        shown, _wanted = sides_of(fact, is_reversed)
        question = Question(next(_numbers), faces.deck, shown, (), is_reversed)
        is_typed = settings.questions == "type" or (
            settings.questions == "mixed" and random.random() < 0.5
        )
        # A picture has another name in each language, and any number of sums come to 56.
        has_many_answers = faces.creatures or (is_reversed and value_of(shown) is not None)
        if is_typed and not has_many_answers:
            question = question._replace(accents=ways_to_type(faces))
        else:
            confused = runtime.learning.confused_with(fact, faces.deck)
            question = question._replace(
                options=options(fact, is_reversed, faces, confused, random)
            )
        return Posed(question, fact, faces, runtime.time_in_play())

    def _marked(self, posed: Posed, player: Player, given: int | str) -> Answer:
        question, clock = posed.question, self._runtime.clock
        text = _text_of(given, question)
        return Answer(
            time=clock.wall(),
            player=player.id,
            deck=question.deck,
            card=posed.fact.card,
            family=posed.fact.family,
            picked=text,
            verdict=mark(text, posed.fact, question.is_reversed, posed.faces),
            is_reversed=question.is_reversed,
            is_typed=not question.options,
            seconds=round(self._runtime.time_in_play() - posed.since, 1),
        )


def _text_of(given: int | str, question: Question) -> str:
    """Return the option that was picked or the text that was typed, whichever was asked for."""
    if isinstance(given, int) and given < len(question.options):
        return question.options[given]
    if question.options:
        raise Refusal(_("Choose one of the answers."))
    if isinstance(given, int) or not clean(given):
        raise Refusal(_("Type your answer first. If you do not know it, type ?"))
    return clip(clean(given), 2 * LONGEST_TEXT)
