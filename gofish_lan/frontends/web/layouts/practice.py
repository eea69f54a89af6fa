"""Practice: the question before an ask."""

from gofish_lan.frontends.screens.practice_question import PracticeQuestion
from gofish_lan.frontends.web.cards import card_picture
from gofish_lan.frontends.web.frame import Buttons, lay_out, sheet
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _question(screen: PracticeQuestion, buttons: Buttons) -> Element:
    options = [
        buttons.take(
            f"family {number}", "big", translate="no", data_focus=number == screen.selected
        )
        for number in range(len(screen.options))
    ]
    card = card_picture(screen.faces, screen.card)
    return sheet(
        screen.question, buttons.take("close"), card, el("div.rows", *options), kind="quiz"
    )
