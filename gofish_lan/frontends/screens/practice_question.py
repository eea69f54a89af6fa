"""Keep track of the practice question that is before a player, and of their answer so far.

Questions come in two ways. The host puts one after another between turns, and those arrive in the
snapshot. A player's own question is about the card that they chose to ask with: the table screen
opens it, it stands in front of the host's, and answering it makes the move.

The host's question may hold up the player's turn, or a result. They can then set it aside, and it
comes back once it holds nothing up.
"""

import math
from collections.abc import Callable
from functools import partial
from string import digits
from typing import NoReturn

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import LONGEST_TEXT
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.actions import Action, left_and_right
from gofish_lan.frontends.screens.screen import TextBox
from gofish_lan.host.api.commands import AnswerQuestion
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Practice, Question
from gofish_lan.values.results import Answer

LETTERS = "abcd"
HOW_TO_ANSWER = _("To answer, press a letter, or type in the box if there is one.")
NEXT_IS_COMING = _("The next question is coming.")
_DOUBLE_PRESS_SECONDS = 0.4


def option_id(question: Question, option: int) -> str:
    """Name the action for an option, so that a tap meant for an earlier question finds nothing."""
    return f"answer {question.id} {option}"


def _say_how() -> NoReturn:
    raise Refusal(_("To answer, press the letter beside your choice."))


class PracticeQuestion:
    """The navigator holds this, so that the question and what is typed outlive the screens."""

    def __init__(self, session: Session) -> None:
        self.own: Question | None = None
        self.selected: int | None = None
        """No option is selected at first, so that a doubled Enter answers nothing."""
        self._session = session
        self._ask_with: Callable[[int | str], Answer] | None = None
        self._answered_at = -math.inf
        self._is_set_aside = False
        self._boxes: dict[Question | None, TextBox] = {}
        self._sent_fishing: Answer | None = None

    @property
    def shown(self) -> Question | None:
        """Return the question to show, if any.

        The host's question waits while the pond needs its place, or a result does.
        """
        table = self._session.snapshot.table
        if not (table and table.view) or table.view.must_fish:
            return None
        question = None if self._is_set_aside else self._practice.question
        if table.result:
            # Keys that were on their way to the box must not land on the result.
            may_answer = self._session.snapshot.allows(AnswerQuestion)
            return question if question and may_answer and not question.options else None
        return self.own or question

    @property
    def is_coming(self) -> bool:
        """Return whether the last question is answered, and the host has yet to put the next."""
        table, mine = self._session.snapshot.table, self._practice
        is_playing = bool(table and table.has_seat and not table.result)
        return is_playing and bool(mine.last_answer) and not (mine.question or self.holds_up)

    @property
    def is_in_front(self) -> bool:
        return bool(self.shown) or self.is_coming

    @property
    def holds_up(self) -> bool:
        """Return whether the host's question holds up the turn, or a result outside a lesson."""
        table = self._session.snapshot.table
        if not (table and table.view and table.has_seat):
            return False
        if table.result:
            return not table.round
        return table.me == (table.question.seat if table.question else table.view.turn)

    @property
    def what_follows(self) -> Text:
        table = self._session.snapshot.table
        if self.is_coming:
            return NEXT_IS_COMING
        if self.own or not (table and self.shown and self.holds_up):
            return ""
        return (
            _("The result follows this question.")
            if table.result
            else _("Your turn follows this question.")
        )

    @property
    def text_box(self) -> TextBox | None:
        """Return the box for a typed answer, if one is wanted.

        A box stays between two questions, so that no letter becomes a shortcut meanwhile.
        """
        question, last = self.shown, self._practice.last_answer
        if question:
            is_typed = not question.options
        else:
            is_typed = bool(last and last.is_typed and self.is_coming)
        if not is_typed:
            return None
        return self._boxes.setdefault(question, TextBox(_("Your answer"), 2 * LONGEST_TEXT))

    @property
    def last_answer(self) -> Answer | None:
        """Return the last answer, which is shown until the next unless it would give that away."""
        answer, question = self._practice.last_answer, self.shown
        tells = answer and question and question.card in (answer.card, answer.family)
        return None if tells else answer

    @property
    def verdict(self) -> Text:
        if (answer := self.last_answer) is None:
            return ""
        goes_fishing = answer == self._sent_fishing and not self.shown
        return practice.verdict(answer, self._practice, goes_fishing)

    @property
    def was_just_answered(self) -> bool:
        """Return whether an answer was given so lately that another press is a doubled one."""
        is_soon = self._session.now() - self._answered_at < _DOUBLE_PRESS_SECONDS
        return is_soon and self._session.snapshot.room.paced

    def open(self, question: Question, ask_with: Callable[[int | str], Answer]) -> None:
        """Put the question about the player's own card. `ask_with` gets the answer."""
        self.own = question
        self._ask_with = ask_with

    def put_back(self) -> None:
        """Close the question about the player's own card, if it is open."""
        if self.own:
            self._boxes.pop(self.own, None)
            self.own = self.selected = self._ask_with = None

    def set_aside(self) -> None:
        """Hide the host's question until it holds nothing up."""
        self._is_set_aside = True
        self.selected = None

    def update(self) -> None:
        if self._is_set_aside and not self.holds_up:
            self._is_set_aside = False

    def actions(self) -> list[Action]:
        question = self.shown
        if self.text_box:
            label = _("Answer")
            actions = [
                Action("submit", self._submit, ("enter",), label, _("answer"), is_answer=True)
            ]
        elif question:
            actions = self._choices(question)
        else:
            return []
        if self.own:
            actions.append(Action("put back", self.put_back, ("escape",), brief=_("another card")))
        elif self.holds_up:
            actions.append(Action("set aside", self.set_aside, label=_("Answer later")))
        return actions

    @property
    def _practice(self) -> Practice:
        table = self._session.snapshot.table
        return table.practice if table and table.practice else Practice()

    def _choices(self, question: Question) -> list[Action]:
        # Whoever types 42 for 6 times 7 has not chosen the fourth option.
        takes_digits = self.own and not any(option[0].isdecimal() for option in question.options)
        count = len(question.options)
        answers = [
            Action(
                option_id(question, at),
                partial(self._pick, at),
                (letter, str(at + 1)) if takes_digits else (letter,),
                brief=_("answer"),
            )
            for at, letter in enumerate(LETTERS[:count])
        ]
        step = partial(self._step, count)
        return [
            *answers,
            *left_and_right(step, ""),
            Action("up", partial(step, -1), ("up",)),
            Action("down", partial(step, 1), ("down",)),
            Action("answer", self._pick_selected, ("enter",)),
            Action("digit", _say_how, tuple(digits)),
        ]

    def _step(self, count: int, step: int) -> None:
        if self.selected is None:
            self.selected = 0 if step > 0 else count - 1
        else:
            self.selected = (self.selected + step) % count

    def _pick_selected(self) -> None:
        if self.selected is not None:
            self._pick(self.selected)
        elif not self._lead_on():
            _say_how()

    def _pick(self, option: int) -> None:
        if not self.was_just_answered:
            self._answer(option)

    def _submit(self) -> None:
        typed = self.text_box.text.strip() if self.text_box else ""
        if not typed and (self.was_just_answered or self._lead_on()):
            return
        self._answer(typed)

    def _lead_on(self) -> bool:
        """Set the host's question aside if it holds something up, and return whether it did.

        This is what Enter does with nothing chosen or typed.
        """
        if self.own or not self.holds_up:
            return False
        self.set_aside()
        self._answered_at = self._session.now()
        return True

    def _answer(self, given: int | str) -> None:
        if (question := self.shown) is None:
            return
        if self._ask_with:
            table = self._session.snapshot.table
            answer = self._ask_with(given)
            self._sent_fishing = answer if table and table.view and table.view.pond else None
            self.put_back()
        else:
            self._session.do(AnswerQuestion(question.id, given))
            self._boxes.clear()
        self.selected = None
        self._answered_at = self._session.now()
