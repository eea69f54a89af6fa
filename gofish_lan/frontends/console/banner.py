"""The top of the console shows how the room stands, and the command that pupils copy."""

from functools import partial
from math import ceil

from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.guests import show_web_code, take_seat
from gofish_lan.frontends.console.spans import Line, Span, width_of
from gofish_lan.frontends.console.web_page import PAGE_KEY, switch_page
from gofish_lan.frontends.tui.art.letters import doubled, large_rows

_CHAT_STATES = {"free": "", "phrases": "chat is phrases only", "off": "chat is off"}
_PAGE_OFFER = "lets phones and tablets join in a browser. That page is not encrypted."
_ROWS_FOR_LARGE = 22
_ROWS_FOR_TWO_LINES = 30
_ROWS_FOR_HUGE = 44


def title_line(console: Console, columns: int) -> Line:
    room = console.room
    states = (
        (console.overview.folder_is_gone, "DATA FOLDER GONE"),
        (room.cannot_save, "CANNOT SAVE"),
        (room.paused, "PAUSED"),
        (room.door_closed, "DOOR CLOSED"),
    )
    right = []
    for holds, text in states:
        if holds:
            right += [Span(" "), Span(text, "key"), Span(" ")]
    if room.event:
        right.append(Span(f" {room.event.line(console.now())}", "strong"))
    titles = "" if console.is_at_front_door else "Console", console.group, _CHAT_STATES[room.chat]
    labels = "".join(f" · {title}" for title in titles if title)
    left = [Span("Go Fish", "key")]
    left.append(Span(clip(labels, columns - width_of([*left, *right]), "…")))
    return [*left, Span(" " * (columns - width_of([*left, *right]))), *right]


def warning_line(console: Console) -> Line:
    seconds = ceil(console.revealed_for)
    text = f"PRIVATE THINGS ARE SHOWING. Mind the projector. h hides them, or wait {seconds} s."
    return [Span(text, "", console.hide)]


def join_lines(console: Console, columns: int, rows: int) -> list[Line]:
    """Show how to join: in large letters if there is room, and then exactly as it is typed."""
    command, *others = console.room.join_commands or ("",)
    large = _large(command, columns, rows) if console.terminal.glyphs != "ascii" else []
    for other in others:
        if width(both := f"{command}  or  {other}") <= columns - 16:
            command = both
    exact = [
        Span("Friends type  " if console.is_at_front_door else "To play, type  ", "dim"),
        Span(command, "strong" if large else "accent"),
    ]
    lines = [*([Span(row, "accent")] for row in large), exact, *_web_lines(console, columns)]
    if console.is_at_front_door:
        button = Span(f"  Enter: {console.play_label}  ", "due", partial(take_seat, console))
        lines += [], [button], []
    return lines


def _web_lines(console: Console, columns: int) -> list[Line]:
    if not console.room.web_addresses:
        return _page_offer(console, columns) if console.overview.can_turn_page_on else []
    show = partial(show_web_code, console)
    line = [Span(console.room.web_addresses[0], "strong"), Span("   ")]
    line += [Span("q", "key", show), Span(" QR code", "dim", show)]
    whole = [Span("In a browser, open  ", "dim"), *line]
    return [whole if width_of(whole) <= columns else line]


def _page_offer(console: Console, columns: int) -> list[Line]:
    turn_on = partial(switch_page, console)
    first, *rest = wrap(_PAGE_OFFER, max(20, columns - 2))
    lines: list[Line] = [[Span(PAGE_KEY, "key", turn_on), Span(f" {first}", "dim", turn_on)]]
    return [*lines, *([Span(line, "dim", turn_on)] for line in rest)]


def _large(command: str, columns: int, rows: int) -> list[str]:
    """Draw the command as large as fits. If it is too wide, its last word goes on its own."""
    whole = large_rows(command)
    if not whole or rows < _ROWS_FOR_LARGE:
        return []
    if 2 * len(whole[0]) <= columns and rows >= _ROWS_FOR_HUGE:
        return doubled(whole)
    if len(whole[0]) <= columns:
        return whole
    parts = command.rsplit(" ", 1)
    if rows < _ROWS_FOR_TWO_LINES:
        parts = parts[-1:]
    return [row for part in parts for row in large_rows(part) if len(row) <= columns]
