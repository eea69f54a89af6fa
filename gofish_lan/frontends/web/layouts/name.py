"""Lay out the first screen, which asks for a name."""

from gofish_lan.frontends.screens.name import NameScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, notices_or_advice, text_form
from gofish_lan.frontends.web.parts import actions, creature, fitted, line
from gofish_lan.frontends.web.tree import Element, el

_SHOAL = ("crab", "starfish", "fish", "snail", "turtle")


@lay_out.register
def _name(screen: NameScreen, buttons: Buttons) -> Element:
    language = buttons.take("languages")
    headlines = line(screen.snapshot.room.halt, "accent"), line(screen.headline, "headline")
    advice = [each.text for each in screen.advice()]
    box = screen.text_box
    content = el(
        "div.panel",
        buttons.take("confirm", "primary.big"),
        text_form(box, buttons, *advice) if box else notices_or_advice(buttons, *advice),
        actions(*buttons.rest()),
    )
    question = fitted("greeting", *headlines, role="status")
    shoal = el("div.shoal", *map(creature, _SHOAL))
    logo = el("h1.logo", screen.title, tabindex=-1)
    return el("div.screen.name", el("main.gate", shoal, logo, question, content, language))
