"""A practice question. It lies over the pond, so that nothing else moves when it comes."""

from gofish_lan.common.messages import _
from gofish_lan.decks.built_in import SEA
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.practice_question import LETTERS, PracticeQuestion, option_id
from gofish_lan.frontends.web.parts import creature, fitted
from gofish_lan.frontends.web.tree import Element, el


def question_sheet(state: PracticeQuestion) -> Element:
    """Its frame is always there, so that a screen reader tells of each new question."""
    question, sheet = state.shown, None
    if question:
        options = (
            el(
                "button.chosen" if at == state.selected else "button",
                el("small", LETTERS[at].upper(), aria_hidden="true"),
                el("span", option),
                type="button",
                translate="no",
                data_do=option_id(question, at),
                data_move=True,
            )
            for at, option in enumerate(practice.options(question))
        )
        picture = creature(question.card) if question.deck == SEA else None
        asked = el("p", picture, el("span", practice.worded(question), translate="no"))
        sheet = fitted("", asked, el("div.options", *options))._replace(key=question)
    return el("div.question", sheet, role="group", aria_label=_("Question"), aria_live="polite")
