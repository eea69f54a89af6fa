"""The frame of every sheet, and the three plain kinds: a question, a yes or no, and a menu."""

from collections.abc import Callable, Sequence

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.web.parts import actions, button, line, text_form
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.frontends.web.window import Page, Press, Window, index

_LONGEST_ANSWER = 60


class Sheet(Page):
    def framed(self, title: Text, *content: Child, kind: str = "") -> Element:
        top = el("div.top", el("h2", title, tabindex=-1), button(_("Close"), "close", "escape"))
        body = el("div.body", *content, tabindex=0, role="group", aria_label=title)
        sheet = el(
            f"div.sheet.{kind}", top, body, role="dialog", aria_modal="true", aria_label=title
        )
        return el("div.shade", sheet, key=self, data_outside="close")

    def on_close(self, press: Press) -> None:
        self.window.close()


class Question(Sheet):
    def __init__(
        self, window: Window, title: Text, text: Text, take: Callable[[str], object]
    ) -> None:
        super().__init__(window)
        self._title, self._text, self._take = title, text, take

    def draw(self) -> Element:
        return self.framed(self._title, text_form(self._text, "answer", _("OK"), _LONGEST_ANSWER))

    def on_answer(self, press: Press) -> None:
        self._take(press.value.strip())
        self.window.close()


class Confirm(Sheet):
    def __init__(self, window: Window, title: Text, text: Text, act: Callable[[], object]) -> None:
        super().__init__(window)
        self._title, self._text, self._act = title, text, act

    def draw(self) -> Element:
        answers = button(_("Yes"), "yes", "y", "danger"), button(_("No"), "close", "n", "primary")
        return self.framed(self._title, line(self._text), actions(*answers))

    def on_yes(self, press: Press) -> None:
        self.window.close()
        self._act()


class Menu(Sheet):
    def __init__(
        self,
        window: Window,
        title: Text,
        text: Text,
        choices: Sequence[tuple[Text, Callable[[], object]]],
    ) -> None:
        super().__init__(window)
        self._title, self._text, self._choices = title, text, choices

    def draw(self) -> Element:
        rows = (button(label, f"pick {at}") for at, (label, _act) in enumerate(self._choices))
        return self.framed(self._title, line(self._text), el("div.rows", *rows))

    def on_pick(self, press: Press) -> None:
        self._choices[index(press.about, len(self._choices))][1]()
        self.window.close()
