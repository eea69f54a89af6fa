"""Lay out My words, and the practice question, which lies over the table and moves nothing."""

from gofish_lan.common.messages import _
from gofish_lan.decks.built_in import SEA
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.practice_question import LETTERS, PracticeQuestion, option_id
from gofish_lan.frontends.screens.words import WordsScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, sheet, text_field
from gofish_lan.frontends.web.parts import actions, creature, fitted, line
from gofish_lan.frontends.web.tree import Element, el


def question_sheet(state: PracticeQuestion) -> Element:
    """Lay out a question with options.

    Its frame is always there, so that a screen reader tells of each new question.
    """
    question, content = state.shown, None
    if question and question.options:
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
        content = fitted("", asked, el("div.options", *options))._replace(key=question)
    return el("div.question", content, role="group", aria_label=_("Question"), aria_live="polite")


def typing_sheet(state: PracticeQuestion, is_covered: bool) -> Element | None:
    """Lay out a question whose answer is typed.

    It stands apart from the screens, so that it keeps the focus and stays above any keyboard.
    """
    if (box := state.text_box) is None:
        return None
    question, answer = state.shown, state.last_answer
    told = fitted(
        "told",
        line(state.verdict, "news.good" if answer and answer.is_right else "news.correction"),
        el("p.asking", practice.worded(question) if question else "…", translate="no"),
        key=(question, answer),
        aria_live="polite",
    )
    draft = f"{question.id} {question.card}" if question else f"after {answer and answer.time}"
    field = text_field(box, aria_label=box.label, autocapitalize="off", data_draft=draft)
    row = el("div.entry", field, el("button.primary", _("Answer"), type="submit"))
    notes = line(question and practice.accents(question), "dim"), line(state.what_follows, "dim")
    below = fitted("notes", *notes, role="status")
    return el(
        "form.typing",
        told,
        row,
        below,
        aria_label=_("Question"),
        data_do="submit",
        inert=is_covered,
    )


@lay_out.register
def _words(screen: WordsScreen, buttons: Buttons) -> Element:
    lists = (
        el("section", el("h3", heading), el("ul.my-words", *(el("li", each) for each in lines)))
        for heading, lines in screen.sections
    )
    return sheet(
        screen.title, buttons.take("close"), actions(buttons.take("practise", "go")), *lists
    )
