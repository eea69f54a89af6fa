"""The console's modal screens: a note, a yes or no, a line to type, and a menu."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.spans import Lines, Span, as_text, key_lines
from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.toolkit.layout import Key

COLUMNS = 62
"""The room inside a dialog, as the stylesheet has it."""


class Dialog(ModalScreen[None], inherit_bindings=False):
    """By itself, a note. Text that is given as a function is kept up to date."""

    def __init__(self, flow: ConsoleFlow, title: str, text: str | Callable[[], str] = "") -> None:
        super().__init__(classes="dimming" if flow.terminal.depth == "true" else "")
        self.flow = flow
        self._heading = title
        self._text = text if callable(text) else lambda: text
        self._words = Static(id="words", markup=False)
        self._refusal = Static(id="refusal", markup=False)
        self._key_bar = Lines(flow, "dialog-keys")

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Text(self._heading)
            yield self._words
            yield from self.body()
            yield self._refusal
            yield self._key_bar
        self.catch_up()

    def body(self) -> ComposeResult:
        yield from ()

    def offered(self) -> list[Key]:
        return [Key("escape", "close", self.close), Key("enter", "", self.close)]

    def catch_up(self) -> None:
        text = self._text()
        self._words.display = bool(text)
        if text != self._words.content:
            self._words.update(text)
        self._key_bar.show(key_lines(self.offered(), COLUMNS))

    def close(self) -> None:
        self.flow.ask(None)

    def close_and(self, action: Action) -> None:
        self.close()
        action()

    def attempt(self, action: Action) -> None:
        """If it is refused, the dialog stays and says why."""
        try:
            self.close_and(action)
        except Refusal as refusal:
            self.flow.ask(self)
            self._refusal.update(str(refusal))
            self._refusal.display = True


class Confirm(Dialog):
    def __init__(
        self, flow: ConsoleFlow, title: str, text: str, yes: Action, no: Action = lambda: None
    ) -> None:
        super().__init__(flow, title, text)
        self._yes, self._no = partial(self.close_and, yes), partial(self.close_and, no)

    def offered(self) -> list[Key]:
        return [
            Key("y", "yes", self._yes),
            Key("n", "no", self._no),
            Key("enter", "", self._yes),
            Key("escape", "", self._no),
        ]


class Question(Dialog):
    AUTO_FOCUS = "Input"

    def __init__(
        self,
        flow: ConsoleFlow,
        title: str,
        text: str | Callable[[], str],
        answer: Callable[[str], object],
        limit: int = 40,
    ) -> None:
        super().__init__(flow, title, text)
        self._answer = answer
        self._limit = limit
        self.input = Input(max_length=limit, select_on_focus=False)
        self.input.cursor_blink = False

    def body(self) -> ComposeResult:
        yield self.input

    def offered(self) -> list[Key]:
        submit = partial(self.attempt, lambda: self._answer(self.input.value))
        return [Key("enter", "done", submit), Key("escape", "cancel", self.close)]

    def paste(self, text: str) -> None:
        self.input.insert_text_at_cursor(text[: self._limit - len(self.input.value)])


class Menu(Dialog):
    """Choices, each with a key of its own or with none."""

    def __init__(self, flow: ConsoleFlow, title: str, text: str, choices: Sequence[Key]) -> None:
        super().__init__(flow, title, text)
        self._choices = choices
        self._list = OptionList(
            *(as_text([Span(f" {x.name:1}  ", "strong"), Span(str(x.label))]) for x in choices)
        )
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield self._list

    def offered(self) -> list[Key]:
        return [
            *(Key(x.name, "", partial(self.close_and, x.action)) for x in self._choices),
            Key("up", "", self._list.action_cursor_up),
            Key("down", "choose", self._list.action_cursor_down),
            Key("enter", "do it", lambda: self._choose(self._list.highlighted or 0)),
            Key("escape", "back", self.close),
        ]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.flow.on_click(partial(self._choose, event.option_index))

    def _choose(self, index: int) -> None:
        self.close_and(self._choices[index].action)
