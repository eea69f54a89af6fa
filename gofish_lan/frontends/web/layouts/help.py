"""Lay out the help: how to play, the keys, and this player's own settings."""

from gofish_lan.frontends.screens.help import HelpScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, sheet
from gofish_lan.frontends.web.parts import actions, line
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _help(screen: HelpScreen, buttons: Buttons) -> Element:
    keys = (
        part for each in screen.key_list() for part in (el("dt", each.keys), el("dd", each.meaning))
    )
    return sheet(
        screen.title,
        buttons.take("close"),
        el("h3", screen.how_to_play_title),
        el("ol.steps", *(el("li", step) for step in screen.steps)),
        line(screen.unusual_rules),
        el("h3", screen.settings_title),
        actions(*buttons.rest()),
        line(screen.code_line, "code"),
        line(screen.code_advice, "dim"),
        el("div.keys", el("h3", screen.keys_title), el("dl", *keys)),
    )
