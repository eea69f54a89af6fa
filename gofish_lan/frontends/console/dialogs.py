"""Lay out the shared dialogs, and the console's forms, with Textual's widgets."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import DataTable, Input, OptionList, Static

from gofish_lan.common.safe_text import clean, clip, width, wrap
from gofish_lan.decks.deck import LONGEST_NAME
from gofish_lan.files.reading import Doubt, Place
from gofish_lan.files.sheet_rows import Row
from gofish_lan.frontends.console.colours import Tone
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.forms import Form
from gofish_lan.frontends.console.picker import Picker
from gofish_lan.frontends.console.preview import Preview
from gofish_lan.frontends.console.spans import Lines, Span, as_text, key_lines
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Choice, Menu, Note, Prompt
from gofish_lan.frontends.screens.fields import Field
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.tui.toolkit.canvas import scrolled

COLUMNS = 62
"""This is the room inside a dialog, as the stylesheet has it."""
_FRAME_ROWS = 9
"""These rows are taken by the border, a field's meaning and the keys."""
_CELL_COLUMNS = 18
_LABEL_COLUMNS = 20
_VALUE_COLUMNS = LONGEST_NAME

N = TypeVar("N", bound=Note)


class DialogView(ModalScreen[None], Generic[N], inherit_bindings=False):
    """A view is the Textual screen for one dialog. `catch_up` makes it match the dialog."""

    def __init__(self, dialog: N, console: Desk) -> None:
        super().__init__(classes="dimming" if console.terminal.depth == "true" else "")
        self.dialog = dialog
        self._navigator = console
        self._words = Static(id="words", markup=False)
        self._refusal = Static(id="refusal", markup=False)
        self._key_bar = Lines(console, "dialog-keys")

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Text(str(self.dialog.title))
            yield self._words
            yield from self.body()
            yield self._refusal
            yield self._key_bar
        self.catch_up()

    def body(self) -> ComposeResult:
        yield from ()

    @property
    def _columns(self) -> int:
        return COLUMNS

    def offered(self) -> list[Action]:
        return self.dialog.actions()

    def catch_up(self) -> None:
        for widget, text in (
            (self._words, self.dialog.text),
            (self._refusal, self._navigator.notice),
        ):
            widget.display = bool(text)
            if str(text) != widget.content:
                widget.update(str(text))
        self._key_bar.show(key_lines(self.offered(), self._columns))


class PromptView(DialogView[Prompt]):
    AUTO_FOCUS = "Input"

    def __init__(self, dialog: Prompt, console: Desk) -> None:
        super().__init__(dialog, console)
        box = dialog.text_box
        self.input = Input(box.text, max_length=box.limit, select_on_focus=False)
        self.input.cursor_blink = False

    def body(self) -> ComposeResult:
        yield self.input

    def note_typing(self) -> None:
        self.dialog.text_box.text = self.input.value

    def paste(self, text: str) -> None:
        self.input.insert_text_at_cursor(text[: self.dialog.text_box.limit - len(self.input.value)])
        self.note_typing()


class PickerView(PromptView):
    dialog: Picker

    def __init__(self, dialog: Picker, console: Desk) -> None:
        super().__init__(dialog, console)
        self._list = OptionList(id="found")
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield from (self.input, self._list)

    def note_typing(self) -> None:
        super().note_typing()
        self.catch_up()

    def catch_up(self) -> None:
        super().catch_up()
        choices = self.dialog.choices
        self._list.set_options(_options(choices))
        self._list.highlighted = self.dialog.selected if choices else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._navigator.on_click(partial(self.dialog.choose, event.option_index))


class PreviewView(DialogView[Preview[Any]]):
    """This view gives its table only the cells near the cursor, however long the file."""

    def __init__(self, dialog: Preview[Any], console: Desk) -> None:
        super().__init__(dialog, console)
        self.add_class("preview")
        self._grid = DataTable[Text](fixed_columns=2, id="grid")
        self._grid.can_focus = False
        self._first = 0, 0

    def body(self) -> ComposeResult:
        yield self._grid

    @property
    def _columns(self) -> int:
        return self.app.size.width - 4

    def on_mount(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        super().catch_up()
        preview, grid, size = self.dialog, self._grid, self.app.size
        draft = preview.draft
        self._words.set_class(bool(preview.doubt), "problem")
        rows = scrolled(len(draft.rows), preview.at_row, size.height)
        columns = scrolled(len(draft.columns), preview.at_column, size.width // _CELL_COLUMNS * 2)
        self._first = rows[0], columns[0]
        grid.clear(columns=True)
        headings = list(map(Text, ("Row", "Becomes", *map(preview.heading, columns))))
        lines = [[as_text([x]) for x in self._line(draft.rows[at], columns)] for at in rows]
        # Left to itself, the table measures its columns later, and may be painted before that.
        for column in zip(headings, *lines, strict=True):
            grid.add_column(column[0], width=max(text.cell_len for text in column))
        grid.add_rows(lines)
        grid.move_cursor(row=preview.at_row - rows[0], column=preview.at_column - columns[0] + 2)
        preview.shown()

    def _line(self, row: Row, columns: range) -> Iterator[Span]:
        preview, draft = self.dialog, self.dialog.draft
        is_ticked = row in draft.outcomes
        tone: Tone = "good" if is_ticked else "dim"
        tick = Span(f"[{'x' if is_ticked else ' '}] {row.number}", tone)
        yield _marked(tick, draft.doubt_in_row.get(row.number))
        words = clean(draft.outcomes.get(row) or preview.left_out(row))
        yield Span(clip(words, self.app.size.width // 3, "…"), tone)
        for column in columns:
            text = clip(clean(preview.cell(row, column)), _CELL_COLUMNS, "…")
            doubt = draft.doubt_at.get(Place(row.number, column))
            yield _marked(Span(text, "" if is_ticked else "dim"), doubt)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (place := event.style.meta).get("row", -1) >= 0:
            top, left = self._first
            move = partial(self.dialog.move_to, top + place["row"], left + place["column"] - 2)
            self._navigator.on_click(move)


class MenuView(DialogView[Menu]):
    def __init__(self, dialog: Menu, console: Desk) -> None:
        super().__init__(dialog, console)
        self._list = OptionList(*_options(dialog.choices))
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield self._list

    def catch_up(self) -> None:
        super().catch_up()
        self._list.highlighted = self.dialog.selected

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._navigator.on_click(list(self.dialog.targets())[event.option_index].effect)


class FormView(DialogView[Form]):
    def __init__(self, dialog: Form, console: Desk) -> None:
        super().__init__(dialog, console)
        self._rows = Lines(console, "fields")

    def body(self) -> ComposeResult:
        yield self._rows

    def catch_up(self) -> None:
        super().catch_up()
        fields, selected = self.dialog.shown_fields(), self.dialog.selected
        meaning = [*wrap(str(fields[selected].meaning), COLUMNS), ""][:2]
        shown = scrolled(len(fields), selected, max(3, self.app.size.height - _FRAME_ROWS))
        rows = [self._row(index, fields[index]) for index in shown]
        more = [Span("↓ more below", "dim")] if shown[-1] < len(fields) - 1 else []
        self._rows.show([*rows, more, *([Span(line, "dim")] for line in meaning)])

    def _row(self, index: int, field: Field) -> list[Span]:
        choose, back, on = (partial(self.dialog.change, index, step) for step in (0, -1, 1))
        label, value = f"{field.label!s:{_LABEL_COLUMNS}}", str(field.value)
        # A format pads by characters, but a wide one takes two columns.
        value = f"{value:^{max(0, _VALUE_COLUMNS + len(value) - width(value))}}"
        if index == self.dialog.selected:
            arrows = Span(" ◄ ", "select", back), Span(f"{value} ► ", "select", on)
            return [Span(label, "strong", choose), *arrows]
        return [Span(label, "", choose), Span(f"   {value}   ", "water", choose)]


def _marked(span: Span, doubt: Doubt | None) -> Span:
    if doubt is None:
        return span
    return Span(f"{span.text} !", "bad") if doubt.is_fault else Span(f"{span.text} ?", "accent")


def _options(choices: Sequence[Choice]) -> list[Text]:
    columns = max((len(each.key) for each in choices), default=0)
    rows = ([Span(f" {x.key:{columns}}  ", "strong"), Span(str(x.label))] for x in choices)
    return list(map(as_text, rows))


def view_of(dialog: Screen, console: Desk) -> DialogView[Any]:
    match dialog:
        case Picker():
            return PickerView(dialog, console)
        case Preview():
            return PreviewView(dialog, console)
        case Prompt():
            return PromptView(dialog, console)
        case Menu():
            return MenuView(dialog, console)
        case Form():
            return FormView(dialog, console)
    assert isinstance(dialog, Note)
    return DialogView(dialog, console)
