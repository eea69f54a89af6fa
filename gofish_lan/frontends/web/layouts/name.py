"""The first screen."""

from gofish_lan.frontends.screens.name import NameScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, text_form
from gofish_lan.frontends.web.parts import actions, creature, line
from gofish_lan.frontends.web.tree import Element, el

_SHOAL = (1, 5, 0, 7, 4)


@lay_out.register
def _name(screen: NameScreen, buttons: Buttons) -> Element:
    language = buttons.take("languages")
    content = el(
        "div.panel",
        line(screen.snapshot.room.halt, "accent"),
        el("div", line(screen.headline, "headline"), role="status"),
        buttons.take("confirm", "primary.big"),
        text_form(screen.text_box, buttons) if screen.text_box else None,
        el("div", *(line(advice.text, "dim") for advice in screen.advice())),
        actions(*buttons.rest()),
    )
    shoal = el("div.shoal", *map(creature, _SHOAL))
    logo = el("h1.logo", screen.title, tabindex=-1)
    return el("div.screen.name", el("main.gate", shoal, logo, content, language))
