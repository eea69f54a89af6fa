"""Lay out the creatures that a player can choose from."""

from gofish_lan.frontends.screens.creatures import CreatureScreen
from gofish_lan.frontends.web.frame import Buttons, choice_row, lay_out, sheet
from gofish_lan.frontends.web.parts import person
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _creatures(screen: CreatureScreen, buttons: Buttons) -> Element:
    rows = [
        choice_row(person(each.one, each.picture), f"creature {number}", number == screen.selected)
        for number, each in enumerate(screen.creatures)
    ]
    return sheet(screen.title, buttons.take("close"), el("div.rows", *rows))
