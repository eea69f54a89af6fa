"""The waiting room shows the seats, and the rules of the game to come."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.common.safe_text import width
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.fields import Field, more_field
from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.frontends.tui.art.creatures import (
    CREATURE_COLUMNS,
    CREATURE_ROWS,
    draw_dot,
    place_creature,
)
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.move_log import place_remarks
from gofish_lan.frontends.tui.layouts.at_table import draw_table_header
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for

_FORM_COLUMNS = 40
_SEAT_COLUMNS = 30
_LABEL_COLUMNS = 19


@layout_for.register(WaitingScreen)
class WaitingLayout(Layout[WaitingScreen]):
    """A cursor moves through the rows of the form, and the last of them leads to the rest."""

    def __init__(self, screen: WaitingScreen) -> None:
        super().__init__(screen)
        self._cursor = 0
        screen.on_fold = self._go_to_top

    def draw(self, canvas: Canvas) -> None:
        screen, chat = self.screen, self.screen.snapshot.chat
        fields = self._rows()
        draw_table_header(canvas, screen)
        body = canvas.body.centred(120, canvas.height)
        if canvas.height >= 30:
            rows = 7 if canvas.height >= 44 else 3
            draw_large(canvas, body.row(0, rows), screen.table.code, "title")
            body = body.below(rows + 1)._replace(height=min(24, body.height - rows - 6))
            self._place_company(canvas, body.bottom)
        if body.width >= 72:
            needed = min(_form_columns(canvas, fields), body.width - _SEAT_COLUMNS)
            seats, rules = body.split(max(_FORM_COLUMNS, body.width * 2 // 5, needed))
            y = self._draw_seats(canvas, seats, MAX_PLAYERS)
            if tally := screen.party_tally:
                y = canvas.paragraph(seats.x, y + 1, tally, seats.width, "water")
            y = self._draw_how_friends_come(canvas, seats.below(y + 1 - seats.y))
            place_remarks(canvas, seats.below(y + 1 - seats.y), chat)
        else:
            y = self._draw_seats(canvas, body, min(MAX_PLAYERS, len(screen.table.seats) + 1))
            if said := chat[-1:]:
                place_remarks(canvas, body.row(y - body.y), said)
            rules = body.below(y + len(said) - body.y)
        canvas.heading(rules.x, rules.y, screen.rules_title, rules.width)
        form = rules.row(1, min(len(fields), rules.height - 3))
        self._draw_form(canvas, form, fields)
        top = form.bottom + (rules.bottom - form.bottom > 2)
        meaning = fields[self._selected(fields)].meaning
        end = canvas.paragraph(rules.x, top, meaning, rules.width, "dim")
        if canvas.height < 30 and not chat:
            self._place_company(canvas, max(y, end))

    def actions(self) -> list[Action]:
        return [
            *up_and_down(self._step, _("rule")),
            *left_and_right(self._change, _("change") if self.screen.is_editable else ""),
        ]

    def adjusted(self, actions: list[Action]) -> list[Action]:
        """Make Enter open the row More while the cursor is on it, instead of dealing."""
        if not self._is_on_more:
            return actions
        unfold = Action("unfold", self.screen.toggle_more, ("enter",), brief=_("more"))
        return [unfold if action.id == "deal" else action for action in actions]

    def targets(self) -> Iterator[Action]:
        for row in range(len(self._rows())):
            for step in (-1, 0, 1):
                yield Action(f"row {row} {step}", partial(self._click, row, step))
        yield from self.screen.targets()

    # The cursor

    def _rows(self) -> list[Field]:
        screen = self.screen
        if screen.is_unfolded:
            return screen.fields()
        more = more_field(_("More"), _("The other rules and settings."), screen.toggle_more)
        return [*screen.fields(), more]

    def _selected(self, rows: list[Field]) -> int:
        """Return the cursor's row, or the last if rows have gone since the cursor was put there."""
        return min(self._cursor, len(rows) - 1)

    @property
    def _is_on_more(self) -> bool:
        return not self.screen.is_unfolded and self._cursor >= len(self.screen.fields())

    def _go_to_top(self) -> None:
        # If the cursor stayed on More, Enter would open it again instead of dealing.
        self._cursor = 0

    def _step(self, step: int) -> None:
        rows = self._rows()
        self._cursor = (self._selected(rows) + step) % len(rows)

    def _change(self, step: int) -> None:
        rows = self._rows()
        self._cursor = self._selected(rows)
        rows[self._cursor].change(step)

    def _click(self, row: int, step: int) -> None:
        self._cursor = row
        if step or self._is_on_more:
            self._change(step)

    # Drawing

    def _place_company(self, canvas: Canvas, top: int) -> None:
        """Place the creatures of those who are here, if there is room below `top`."""
        seats, pitch = self.screen.table.seats, CREATURE_COLUMNS + 2
        rows = CREATURE_ROWS * (2 if canvas.height - top > 10 and canvas.width > 150 else 1)
        pitch *= rows // CREATURE_ROWS
        if canvas.height - top > rows and pitch * len(seats) <= canvas.width:
            room = Box(0, canvas.height - rows - 1, canvas.width, rows)
            row = room.centred(pitch * len(seats), rows)
            for x, seat in zip(range(row.x, row.right, pitch), seats, strict=True):
                place_creature(canvas, Box(x, row.y, pitch, rows), seat.creature)
                canvas.centre(row.bottom, seat.name, "dim", x, pitch - 1)

    def _draw_form(self, canvas: Canvas, box: Box, fields: list[Field]) -> None:
        screen, selected = self.screen, self._selected(fields)
        shown = scrolled(len(fields), selected, box.height)
        longest = max(width(canvas.say(field.label)) for field in fields)
        indent = max(_LABEL_COLUMNS, min(longest + 2, box.width * 3 // 5))
        for number, index in enumerate(shown):
            field = fields[index]
            is_selected = index == selected
            row = box.row(number)
            end = canvas.fit(
                row.x, row.y, f"{cursor(is_selected)} {canvas.say(field.label)}", indent
            )
            value = canvas.padded(field.value)
            value = f"◄{value}►" if is_selected and screen.is_editable else f" {value} "
            # A long value starts nearer to its label.
            x = max(end, min(row.x + indent, row.right - width(value)))
            cell = Box(x, row.y, row.right - x, 1)
            canvas.fit(cell.x, cell.y, value, cell.width, "select" if is_selected else "water")
            canvas.zone(row, f"row {index} 0")
            if screen.is_editable:
                canvas.zone(cell, f"row {index} 1")
                canvas.zone(cell._replace(width=2), f"row {index} -1")
        if shown.stop < len(fields):
            canvas.right(box.bottom - 1, "▼", "dim", box.right)

    def _draw_seats(self, canvas: Canvas, box: Box, count: int) -> int:
        """Draw the seats and the next step, and return the row after them."""
        canvas.heading(box.x, box.y, self.screen.seats_title, box.width)
        pitch = 2 if box.height >= 22 and box.width >= 50 else 1
        for number in range(count):
            self._draw_seat(canvas, box.row((number + 1) * pitch), number)
        y = box.y + count * pitch + 1 + (box.height >= 19)
        ink = "accent" if self.screen.is_up_to_player else "strong"
        end = canvas.paragraph(box.x, y, self.screen.next_step, box.width, ink)
        if self.screen.table.in_charge and not self.screen.split_offer:
            canvas.zone(Box(box.x, y, box.width, end - y), "deal")
        return end

    def _draw_seat(self, canvas: Canvas, box: Box, number: int) -> None:
        table = self.screen.table
        if number >= len(table.seats):
            canvas.put(canvas.put(box.x, box.y, "· ", "dim"), box.y, _("free seat"), "dim")
            canvas.zone(box, "add_bot")
            return
        seat = table.seats[number]
        removable = [_("x removes")] if self.screen.can_remove(seat) else []
        told = in_a_row([*self.screen.seat_notes(number), *removable])
        x = draw_dot(canvas, box.x, box.y, seat.creature)
        end = canvas.put(x, box.y, seat.label, "strong")
        canvas.fit(end + 1, box.y, told, box.right - end, "dim")
        if seat.is_house_bot:
            canvas.zone(box, f"remove_bot {seat.id}")

    def _draw_how_friends_come(self, canvas: Canvas, box: Box) -> int:
        """Draw how friends can join, and return the row after that.

        Addresses are never cut, and the advice gives way to chat.
        """
        screen, y = self.screen, box.y
        ways = (_("Friends type"), screen.ssh_command), (_("or open"), screen.link)
        for lead, way in ways:
            if way and len(way) <= box.width and y + 2 <= box.bottom:
                x = canvas.put(box.x, y, lead, "dim") + 1
                if x + len(way) > box.right:
                    x, y = box.x, y + 1
                canvas.put(x, y, way, "water")
                y += 1
        if screen.snapshot.chat:
            return y
        return canvas.paragraph(box.x, y, screen.how_friends_come, box.width, "dim")


def _form_columns(canvas: Canvas, fields: list[Field]) -> int:
    """Return a width that is enough for every label, beside the longest value that is set."""
    labels = max(_LABEL_COLUMNS, *(width(canvas.say(field.label)) + 2 for field in fields))
    return labels + max(width(canvas.say(field.value)) for field in fields) + 4
