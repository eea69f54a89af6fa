"""The question before a player: the one about their own card, or else the one from the host."""

import math
from collections.abc import Callable
from functools import partial
from string import digits
from typing import NoReturn

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, left_and_right
from gofish_lan.host.api.commands import AnswerQuestion
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Question
from gofish_lan.values.results import Answer

LETTERS = "abcd"
HOW_TO_ANSWER = _("To answer, press a, b, c or d.")
_DOUBLE_PRESS_SECONDS = 0.4


def option_id(question: Question, option: int) -> str:
    """A tap that was meant for an earlier question finds nothing."""
    return f"answer {question.id} {option}"


def _say_how() -> NoReturn:
    raise Refusal(HOW_TO_ANSWER)


class PracticeQuestion:
    def __init__(self, session: Session) -> None:
        self.own: Question | None = None
        self.selected: int | None = None
        """Nothing is at first, so a doubled Enter answers nothing."""
        self._session = session
        self._ask_with: Callable[[int], object] | None = None
        self._answered_at = -math.inf

    @property
    def shown(self) -> Question | None:
        """The host's question waits while the pond needs its place."""
        table = self._session.snapshot.table
        if not (table and table.practice and table.view) or table.view.must_fish:
            return None
        return self.own or table.practice.question

    @property
    def last_answer(self) -> Answer | None:
        """It stays until the next one, unless it would give that away."""
        table = self._session.snapshot.table
        answer = table.practice.last_answer if table and table.practice else None
        question = self.shown
        return None if answer and question and answer.card == question.card else answer

    def open(self, question: Question, ask_with: Callable[[int], object]) -> None:
        self.own = question
        self._ask_with = ask_with

    def put_back(self) -> None:
        self.own = self.selected = self._ask_with = None

    def actions(self) -> list[Action]:
        if (question := self.shown) is None:
            return []
        # Whoever types 42 for 6 times 7 has not chosen the fourth option.
        takes_digits = self.own and not any(option[0].isdecimal() for option in question.options)
        answers = [
            Action(
                option_id(question, at),
                partial(self._answer, at),
                (letter, str(at + 1)) if takes_digits else (letter,),
                brief=_("answer"),
            )
            for at, letter in enumerate(LETTERS)
        ]
        if not self.own:
            return answers
        return [
            *answers,
            *left_and_right(self._step, ""),
            Action("up", partial(self._step, -1), ("up",)),
            Action("down", partial(self._step, 1), ("down",)),
            Action("answer", self._answer_selected, ("enter",)),
            Action("digit", _say_how, tuple(digits)),
            Action("put back", self.put_back, ("escape",), brief=_("another card")),
        ]

    def _step(self, step: int) -> None:
        start = min(0, step) if self.selected is None else self.selected + step
        self.selected = start % len(LETTERS)

    def _answer_selected(self) -> None:
        if self.selected is None:
            _say_how()
        self._answer(self.selected)

    def _answer(self, option: int) -> None:
        question, now = self.shown, self._session.now()
        is_doubled = now - self._answered_at < _DOUBLE_PRESS_SECONDS
        if question is None or (is_doubled and self._session.snapshot.room.paced):
            return
        if self._ask_with:
            self._ask_with(option)
            self.put_back()
        else:
            self._session.do(AnswerQuestion(question.id, option))
        self._answered_at = now
