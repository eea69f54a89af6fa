"""What stands around every screen and dialog, and the buttons that their actions become."""

from collections.abc import Iterable
from functools import singledispatch

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.screen import Screen, TextBox
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.web.parts import actions, button
from gofish_lan.frontends.web.tree import Child, Element, el


class Buttons:
    """A layout takes those that have a place of their own, and shows the rest together."""

    def __init__(self, actions: Iterable[Action]) -> None:
        self._left = {
            each.id: each for each in actions if each.offered and each.label and each.has_button
        }

    def take(self, action_id: str, kind: str = "", **more: object) -> Element | None:
        action = self._left.pop(action_id, None)
        return action and button(action.label, action.id, kind, data_move=action.is_answer, **more)

    def take_label(self, action_id: str) -> Text:
        """For a control that is no plain button."""
        return self._left.pop(action_id).label

    def rest(self) -> list[Element | None]:
        return [self.take(action_id) for action_id in list(self._left)]


@singledispatch
def lay_out(screen: Screen, buttons: Buttons) -> Element:
    raise NotImplementedError(type(screen))


def top_bar(title: Text, buttons: Buttons, aside: Child = None) -> Element:
    heading = el("div.heading", el("h1", title, tabindex=-1), aside)
    tools = [buttons.take(action_id, "tool") for action_id in ("chat", "help", "leave")]
    return el("header", heading, actions(*tools))


def table_bar(screen: ScreenAtTable, buttons: Buttons) -> Element:
    title = _("Table {code}", code=screen.table.code)
    return top_bar(title, buttons, el("p", screen.round_clock or screen.goal))


def page(kind: str, bar: Element, *body: Child) -> Element:
    return el(f"div.screen.{kind}", bar, el("main", *body))


def sheet(title: Text, close: Child, *content: Child, kind: str = "") -> Element:
    top = el("div.top", el("h2", title, tabindex=-1), close)
    body = el("div.body", *content, tabindex=0, role="group", aria_label=title)
    return el(f"div.sheet.{kind}", top, body, role="dialog", aria_modal="true", aria_label=title)


def text_form(box: TextBox, buttons: Buttons) -> Element:
    field = el(
        "input",
        id="text-box",
        value=box.text,
        maxlength=box.limit,
        dir="auto",
        translate="no",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        data_focus=True,
    )
    row = el("div", field, el("button.primary", buttons.take_label("submit"), type="submit"))
    return el("form.ask", el("label", box.label, for_="text-box"), row, key=box, data_do="submit")


def choice_row(label: Child, action_id: str, is_selected: bool) -> Element:
    """The focus follows the selection, which the arrows move."""
    return button(label, action_id, data_focus=is_selected)
