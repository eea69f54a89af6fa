"""Lay out the chat. Its box stays at the top of the screen, clear of a phone's keyboard."""

from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, sheet, text_form
from gofish_lan.frontends.web.parts import actions, chat_log
from gofish_lan.frontends.web.tree import Element


@lay_out.register
def _chat(screen: ChatScreen, buttons: Buttons) -> Element:
    return sheet(
        screen.title,
        buttons.take("close"),
        text_form(screen.text_box, buttons) if screen.text_box else None,
        actions(*buttons.rest()),
        chat_log(screen.snapshot),
    )
