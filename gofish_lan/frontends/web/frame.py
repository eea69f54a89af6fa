"""Lay out what stands around every screen and dialog, and turn their actions into buttons."""

from collections.abc import Iterable
from functools import singledispatch

from gofish_lan.common.messages import Text, _, in_a_row
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.screen import Screen, TextBox
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.web.parts import actions, button, fitted, line
from gofish_lan.frontends.web.tree import Child, Element, el


class Buttons:
    """These are the buttons of a screen that have yet to be given a place.

    A layout takes those that have a place of their own, and shows the rest together. The notices
    come with them, since they too need a place, where they cover no button.
    """

    def __init__(self, actions: Iterable[Action], *notices: Text, unread: Text = "") -> None:
        self._notices = tuple(filter(None, notices))
        self.unread = unread
        """This tells how much chat there is that the player has not opened."""
        self._left = {
            each.id: each for each in actions if each.offered and each.label and each.has_button
        }

    def take(self, action_id: str, kind: str = "", **more: object) -> Element | None:
        """Return the button for an action, or None if it is not on offer or is already taken."""
        action = self._left.pop(action_id, None)
        return action and button(action.label, action.id, kind, data_move=action.is_answer, **more)

    def take_label(self, action_id: str) -> Text:
        """Take only an action's label, for a control that is no plain button."""
        return self._left.pop(action_id).label

    def take_notices(self) -> tuple[Text, ...]:
        notices, self._notices = self._notices, ()
        return notices

    def rest(self) -> list[Element | None]:
        return [self.take(action_id) for action_id in list(self._left)]


@singledispatch
def lay_out(screen: Screen, buttons: Buttons) -> Element:
    """Lay out a screen, with the function that `layouts` has registered for its class."""
    raise NotImplementedError(type(screen))


def notice_bar(buttons: Buttons, *more: Text) -> Element:
    """Lay out the notices, and the buttons that answer an invitation.

    The bar lies over its parent, which must hold nothing to press.
    """
    notices = *buttons.take_notices(), *filter(None, more)
    return el(
        "div.notice.shown" if notices else "div.notice",
        fitted("", *map(line, notices), key=notices, role="alert"),
        buttons.take("accept", "primary.tool"),
        buttons.take("decline", "tool"),
    )


def top_bar(title: Text, buttons: Buttons, aside: Child = None) -> Element:
    heading = el(
        "div.heading", fitted("", el("h1", title, tabindex=-1), aside), notice_bar(buttons)
    )
    chat = buttons.take(
        "chat", "tool.unread" if buttons.unread else "tool", title=buttons.unread or None
    )
    tools = [buttons.take(action_id, "tool") for action_id in ("help", "leave", "sign_out")]
    return el("header", heading, actions(chat, *tools))


def table_bar(screen: ScreenAtTable, buttons: Buttons) -> Element:
    title = _("Table {code}", code=screen.table.public_code)
    aside = in_a_row(filter(None, (screen.round_clock, screen.own_pearls))) or screen.goal
    return top_bar(title, buttons, el("p", aside))


def page(kind: str, bar: Element, *body: Child) -> Element:
    return el(f"div.screen.{kind}", bar, el("main", *body))


def sheet(title: Text, close: Child, *content: Child, kind: str = "") -> Element:
    """Lay out a dialog, with its title and its closing button at the top."""
    top = el("div.top", el("h2", title, tabindex=-1), close)
    body = el("div.body", *content, tabindex=0, role="group", aria_label=title)
    return el(f"div.sheet.{kind}", top, body, role="dialog", aria_modal="true", aria_label=title)


def notices_or_advice(buttons: Buttons, *advice: Text) -> Element:
    """Lay out the notices, such as a refusal, or the advice if there are none."""
    notices = buttons.take_notices()
    lines = [line(each, "problem") for each in notices] or [line(each, "dim") for each in advice]
    return fitted("remarks", *lines, key=notices, id="remarks", role="alert")


def text_field(box: TextBox, **more: object) -> Element:
    return el(
        "input",
        key=None,
        maxlength=box.limit,
        dir="auto",
        translate="no",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        data_focus=True,
        **more,
    )


def text_form(box: TextBox, buttons: Buttons, *advice: Text) -> Element:
    field = text_field(box, id="text-box", value=box.text, aria_describedby="remarks")
    row = el("div", field, el("button.primary", buttons.take_label("submit"), type="submit"))
    label = el("label", box.label, for_="text-box")
    return el(
        "form.ask", label, row, notices_or_advice(buttons, *advice), key=box, data_do="submit"
    )


def choice_row(label: Child, action_id: str, is_selected: bool) -> Element:
    """Lay out one row of a menu. The focus follows the selection, which the arrows move."""
    return button(label, action_id, data_focus=is_selected)
