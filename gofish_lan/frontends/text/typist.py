"""This module holds what text mode remembers of one player between their lines."""

from collections import deque
from collections.abc import Sequence

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.text.ask_in_progress import AskInProgress
from gofish_lan.frontends.text.meaning import Phrasebook, phrasebook_of
from gofish_lan.frontends.text.practice import LetteredQuestion
from gofish_lan.frontends.text.reviewing import Reviewing
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import AnswerQuestion
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Stage, TableView
from gofish_lan.narration.rule_text import LEVEL_NAMES

_MOST_REPEATED = 20


class Typist:
    """A typist is a player as the commands see them: a session, and any ask or review under way."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.do = session.do
        self.said: deque[str] = deque(maxlen=_MOST_REPEATED)
        """This is what was said since the last line that brought any answer.

        `repeat` says it again.
        """
        self._asking: AskInProgress | None = None
        self._reviewing: Reviewing | None = None
        self._reviewed_at: int | None = None
        """This game was at the table when the review began. Another one ends the review."""

    def begin_review(self, review: Review) -> Reviewing:
        self._reviewing = Reviewing(review)
        self._reviewed_at = self._game
        return self._reviewing

    @property
    def phrasebook(self) -> Phrasebook:
        return phrasebook_of(self.session.language)

    def level_called(self, typed: str) -> str:
        """Find a level by its name in English or in the player's language.

        What fits none is returned as it was typed, for the host to refuse.
        """
        for level, name in LEVEL_NAMES.items():
            forms = (level, f"{level}s", f"{level}es", *self.session.language.forms(name))
            if words_of(typed) in map(words_of, forms):
                return level
        return typed

    def hosts_question(self) -> LetteredQuestion | None:
        table = self.session.snapshot.table
        question = table.practice.question if table and table.practice else None
        return LetteredQuestion(question, self.session.language) if question else None

    def answer(self, question: LetteredQuestion, given: int | str) -> list[Text]:
        answer = self.do(AnswerQuestion(question.id, given))
        table = self.session.snapshot.table
        return [practice.verdict(answer, table.practice if table else None)]

    def asking_at(self, table: TableView, view: View) -> AskInProgress:
        if not (self._asking and self._asking.is_current(table, view)):
            self._asking = AskInProgress(self.session, table, view)
        return self._asking

    def current_review(self) -> Reviewing:
        """Return the open review. After a game, this opens that game's if none is open."""
        if reviewing := self.open_review:
            return reviewing
        if self.session.snapshot.stage is not Stage.RESULT:
            # Translators: The words review and history are typed, and stay in English.
            raise Refusal(_("No review is open: type review after a game, or history."))
        return self.begin_review(self.do(c.GetReview()))

    @property
    def open_review(self) -> Reviewing | None:
        return self._reviewing if self._reviewed_at == self._game else None

    @property
    def _game(self) -> int | None:
        table = self.session.snapshot.table
        return table.game if table else None

    def in_its_deck(self, lines: Sequence[Text]) -> Answer:
        """Say a review's lines with the faces of the deck that its game was played with."""
        assert self._reviewing is not None
        language = self.session.language.with_faces(faces_of(self._reviewing.review.deck))
        return [language.say(line) for line in lines]

    def dealt_view(self) -> View:
        if view := self.table().view:
            return view
        raise Refusal(_("No game has begun here yet."))

    def table(self) -> TableView:
        if table := self.session.snapshot.table:
            return table
        raise Refusal(_("You are not at a table. Type join, or solo."))

    def own_view(self) -> View:
        table = self.table()
        if table.me == WATCHER:
            raise Refusal(_("You are watching, so you hold no cards."))
        if table.view is None:
            raise Refusal(_("The cards have not been dealt yet."))
        return table.view
