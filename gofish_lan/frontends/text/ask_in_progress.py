"""This module follows an ask over several lines, through a question back or a quiz."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.selection import NO_CARDS_TO_GIVE
from gofish_lan.frontends.text.ask_reader import (
    Askable,
    AskReader,
    askable_ranks,
    named_first,
    names_a_thing,
)
from gofish_lan.frontends.text.names import without_aliases
from gofish_lan.frontends.text.practice import LetteredQuestion, askable_cards
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.frontends.text.vocabulary import Vocabulary, vocabulary_of
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import TableView


class AskInProgress:
    """An ask in progress lasts for one step of a game, so nothing half asked reaches the next."""

    def __init__(self, session: Session, table: TableView, view: View) -> None:
        self._session = session
        self._table = table
        self._view = view
        self._others = {seat: name for seat, name in enumerate(table.names) if seat != table.me}
        self._reader = AskReader()
        self.quiz: LetteredQuestion | None = None
        """In practice, this question must be answered before the chosen card is asked with."""
        self._target = 0

    def is_current(self, table: TableView, view: View) -> bool:
        then = self._table
        return (table.game, view.step, table.names) == (then.game, self._view.step, then.names)

    def is_answered_by(self, line: str) -> bool:
        """Return whether a line answers the quiz, or the question that was asked back."""
        if self.quiz:
            return self.quiz.by_letter_or_name(line) is not None
        return self._reader.is_answered_by(line, self._askable())

    def could_be_ask(self, line: str) -> bool:
        typed = without_aliases(line, self._table.seats)
        return self._reader.could_be_ask(typed, self._others, self._askable())

    def names_a_player(self, line: str) -> bool:
        """Return whether a line begins with a player's name, and says more.

        A lone word during a quiz is a try at the answer.
        """
        pieces = self._vocabulary.pieces(without_aliases(line, self._table.seats))
        return 0 < named_first(pieces, self._others, self._askable()) < len(pieces)

    def is_whole_ask(self, line: str) -> bool:
        """Return whether a line names both a player and something to ask for."""
        pieces = self._vocabulary.pieces(line)
        return self.names_a_player(line) and names_a_thing(pieces, self._askable())

    def answer(self, line: str) -> Answer:
        if self.quiz is None:
            return self.ask(line)
        if (option := self.quiz.by_letter_or_name(line)) is None:
            raise self.quiz.not_an_answer()
        return self.ask_with(self.quiz.id, option)

    def ask_with(self, question: int, given: int | str) -> Answer:
        ask = c.AskWith(self._table.game, self._view.step, self._target, question, given)
        answer = self._session.do(ask)
        self.quiz = None
        return [practice.verdict(answer, self._table.practice, goes_fishing=self._view.pond > 0)]

    def ask(self, typed: str) -> Answer:
        """Make the typed ask or, in practice, put the quiz about its card."""
        table = self._table
        view = self._view
        askable = self._askable()
        if view.must_fish and not self._session.snapshot.room.halt:
            raise Refusal(_("Take a card from the pond first: type fish."))
        self._session.check(c.AskWith if table.practises else c.AskFor)
        if not self._reader.is_answered_by(typed, askable):
            typed = without_aliases(typed, table.seats)
        self.quiz = None
        target, thing = self._reader.read(typed, self._others, askable)
        if not table.practises:
            return self._session.do(c.AskFor(table.game, view.step, target, thing))
        if target not in view.targets():
            raise Refusal(NO_CARDS_TO_GIVE)
        question = self._session.do(c.ChooseCard(table.game, view.step, thing))
        self.quiz = LetteredQuestion(question, self._session.language)
        self._target = target
        return self.quiz.about_own_card()

    @property
    def _vocabulary(self) -> Vocabulary:
        return vocabulary_of(self._session.language)

    def _askable(self) -> Askable:
        if self._table.practises:
            return askable_cards(self._vocabulary, self._table, self._view)
        return askable_ranks(self._vocabulary, self._view.rules.ranks)
