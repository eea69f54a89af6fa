"""Small pages that stand over another: a question, a menu, a line to type."""

from collections.abc import Callable, Sequence
from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Key, Page, Window, up_and_down
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor

_COLUMNS = 62


def draw_panel(canvas: Canvas, title: Text, text: Text, extra_rows: int) -> tuple[int, int, int]:
    """A box in the middle. Returns the column, row and width of the room left in it."""
    columns = min(_COLUMNS, canvas.width)
    lines = wrap(canvas.say(text), columns - 4) if text else []
    rows = len(lines) + extra_rows + 4
    x, y = (canvas.width - columns) // 2, max(1, (canvas.height - rows) // 2)
    canvas.box(x, y, columns, rows, "accent", heavy=True)
    canvas.centre(y, canvas.padded(title), "accent", x + 1, columns - 2)
    for row, line in enumerate(lines, y + 2):
        canvas.put(x + 2, row, line)
    return x + 2, y + 2 + len(lines), columns - 4


class Confirm(Page):
    def __init__(self, window: Window, title: Text, text: Text, action: Action) -> None:
        self._window = window
        self._title = title
        self._text = text
        self._action = action

    def draw(self, canvas: Canvas) -> None:
        x, y, _columns = draw_panel(canvas, self._title, self._text, 2)
        for key, word, action in (("y", _("Yes"), self.accept), ("n", _("No"), self._refuse)):
            end = canvas.put(x, y + 1, f" {key} {canvas.padded(word)}", "select")
            canvas.zone(x, y + 1, end - x, 1, action)
            x = end + 3

    def keys(self) -> list[Key]:
        return [
            Key("y", _("yes"), self.accept),
            Key("n", _("no"), self._refuse),
            Key("enter", "", self.accept),
            Key("escape", "", self._refuse),
        ]

    def accept(self) -> None:
        self._window.close()
        self._action()

    def _refuse(self) -> None:
        self._window.close()


class Question(Page):
    """Asks for a line. If the answer is refused, the question stays."""

    def __init__(
        self,
        window: Window,
        title: Text,
        text: Text,
        answer: Callable[[str], object],
        limit: int = 40,
    ) -> None:
        self.editor = self._editor = LineEditor(limit)
        self._window = window
        self._title = title
        self._text = text
        self._answer = answer

    def draw(self, canvas: Canvas) -> None:
        x, y, columns = draw_panel(canvas, self._title, self._text, 2)
        self._editor.draw(canvas, canvas.put(x, y + 1, "► ", "accent"), y + 1, columns - 2)

    def keys(self) -> list[Key]:
        return [
            Key("enter", _("done"), self._submit),
            Key("escape", _("cancel"), self._window.close),
        ]

    def _submit(self) -> None:
        self._answer(self._editor.text)
        self._window.close()


class Menu(Page):
    """Choices, each with a key of its own or with none."""

    def __init__(self, window: Window, title: Text, text: Text, choices: Sequence[Key]) -> None:
        self._window = window
        self._title = title
        self._text = text
        self._choices = choices
        self._selected = 0

    def draw(self, canvas: Canvas) -> None:
        shown = scrolled(len(self._choices), self._selected, min(12, canvas.height - 7))
        x, y, columns = draw_panel(canvas, self._title, self._text, len(shown))
        for row, index in enumerate(shown, y):
            choice, selected = self._choices[index], index == self._selected
            text = f"{'►' if selected else ' '} {choice.name:1}  {canvas.say(choice.label)} "
            canvas.fit(x, row, text, columns, "select" if selected else "text")
            canvas.zone(x, row, columns, 1, partial(self._choose, choice))

    def keys(self) -> list[Key]:
        own = [Key(each.name, "", partial(self._choose, each)) for each in self._choices]
        if self._choices:
            own += up_and_down(_("choose"), self._step)
            own.append(
                Key("enter", _("do it"), lambda: self._choose(self._choices[self._selected]))
            )
        return [*own, Key("escape", _("back"), self._window.close)]

    def _step(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._choices)

    def _choose(self, choice: Key) -> None:
        self._window.close()
        choice.action()
