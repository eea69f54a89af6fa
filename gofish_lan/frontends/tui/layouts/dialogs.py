"""A dialog is a small screen that stands over another: a question, a menu or a line to type."""

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import wrap
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.copying import CopyScreen
from gofish_lan.frontends.screens.dialogs import Confirm, Menu, Prompt
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for

_COLUMNS = 62


def draw_panel(canvas: Canvas, title: Text, text: Text, extra_rows: int) -> tuple[int, int, int]:
    """Draw a box in the middle, and return the column, row and width of the room left in it."""
    columns = min(_COLUMNS, canvas.width)
    lines = wrap(canvas.say(text), columns - 4) if text else []
    rows = len(lines) + extra_rows + 4
    x, y = (canvas.width - columns) // 2, max(1, (canvas.height - rows) // 2)
    canvas.ground = "panel"
    canvas.box(x, y, columns, rows, "water")
    canvas.centre(y, canvas.padded(title), "accent", x + 1, columns - 2)
    for row, line in enumerate(lines, y + 2):
        canvas.put(x + 2, row, line)
    return x + 2, y + 2 + len(lines), columns - 4


@layout_for.register(Confirm)
class ConfirmLayout(Layout[Confirm]):
    def draw(self, canvas: Canvas) -> None:
        x, y, _columns = draw_panel(canvas, self.screen.title, self.screen.text, 2)
        for action in self.screen.actions():
            if action.brief:
                end = canvas.put(
                    x, y + 1, f" {action.keys[0]} {canvas.padded(action.label)}", "select"
                )
                canvas.zone(Box(x, y + 1, end - x, 1), action.id)
                x = end + 3

    def actions(self) -> list[Action]:
        # A browser cannot have this, since there Enter presses the button that has the focus.
        return [Action("agree", self.screen.agree, ("enter",))]


@layout_for.register(Prompt)
class PromptLayout(Layout[Prompt]):
    def draw(self, canvas: Canvas) -> None:
        x, y, columns = draw_panel(canvas, self.screen.title, self.screen.text, 2)
        canvas.text_box(canvas.put(x, y + 1, "► ", "accent"), y + 1, columns - 2)


@layout_for.register(CopyScreen)
class CopyLayout(Layout[CopyScreen]):
    """This layout has no box, since its sides would be selected with the lines to copy."""

    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title)
        y = canvas.paragraph(0, 2, self.screen.advice, canvas.width, "dim") + 1
        for line in self.screen.lines:
            y = canvas.paragraph(0, y, line, canvas.width)


@layout_for.register(Menu)
class MenuLayout(Layout[Menu]):
    def draw(self, canvas: Canvas) -> None:
        menu = self.screen
        shown = scrolled(len(menu.choices), menu.selected, min(12, canvas.height - 7))
        x, y, columns = draw_panel(canvas, menu.title, menu.text, len(shown))
        for row, index in enumerate(shown, y):
            choice, is_selected = menu.choices[index], index == menu.selected
            text = f"{cursor(is_selected)} {choice.key:1}  {canvas.say(choice.label)} "
            canvas.fit(x, row, text, columns, "select" if is_selected else "text")
            canvas.zone(Box(x, row, columns, 1), f"pick {index}")
