"""Lay out the plain kinds of dialog: a yes or no, a line to type, and a menu."""

from gofish_lan.frontends.screens.copying import CopyScreen
from gofish_lan.frontends.screens.dialogs import Confirm, Menu, Prompt
from gofish_lan.frontends.web.frame import Buttons, choice_row, lay_out, sheet, text_form
from gofish_lan.frontends.web.parts import actions, line
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _confirm(screen: Confirm, buttons: Buttons) -> Element:
    answers = actions(buttons.take("yes", "danger"), buttons.take("no", "primary"))
    return sheet(screen.title, buttons.take("close"), line(screen.text), answers)


@lay_out.register
def _prompt(screen: Prompt, buttons: Buttons) -> Element:
    return sheet(screen.title, buttons.take("close"), text_form(screen.text_box, buttons))


@lay_out.register
def _copy(screen: CopyScreen, buttons: Buttons) -> Element:
    lines = el("div.to-copy", *(el("div", each) for each in screen.lines))
    return sheet(screen.title, buttons.take("close"), line(screen.advice, "dim"), lines)


@lay_out.register
def _menu(screen: Menu, buttons: Buttons) -> Element:
    rows = (
        choice_row(choice.label, f"pick {number}", number == screen.selected)
        for number, choice in enumerate(screen.choices)
    )
    return sheet(screen.title, buttons.take("close"), line(screen.text), el("div.rows", *rows))
