"""Lay out a screen that only says why there is nothing to do just now."""

from gofish_lan.frontends.screens.signs import SignScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, notices_or_advice
from gofish_lan.frontends.web.parts import creature, line
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _sign(screen: SignScreen, buttons: Buttons) -> Element:
    logo = el("h1.logo", screen.title, tabindex=-1)
    advice = notices_or_advice(buttons, screen.advice)
    words = el("div.panel", line(screen.headline, "headline"), advice, *buttons.rest())
    return el("div.screen", el("main.gate", el("div.shoal", creature("snail")), logo, words))
