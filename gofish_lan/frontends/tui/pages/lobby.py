"""The lobby: the tables, the ladder and the talk."""

from functools import partial

from gofish_lan.bots.levels import LEVELS, STAND_IN
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.art.move_log import draw_remarks
from gofish_lan.frontends.tui.art.standings import (
    STANDINGS_COLUMNS,
    current_standings,
    draw_standings,
)
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.dialogs import Question
from gofish_lan.frontends.tui.toolkit.form import neighbour
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Page, Stage, up_and_down
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.tables.lobby import Listing
from gofish_lan.language.rule_text import LEVEL_LINES

_NEW_TABLE = Listing("", "", (), "open")
_CHAT_ROWS = 4


def bot_level(handle: Handle) -> str:
    level = handle.me.preferences.get("level", "")
    return level if level in LEVELS else STAND_IN


class LobbyPage(Page):
    def __init__(self, stage: Stage, handle: Handle, alone: bool) -> None:
        self._stage = stage
        self._handle = handle
        self._alone = alone
        self._chosen: str | None = None

    def draw(self, canvas: Canvas) -> None:
        me, host = self._handle.me, self._handle.host
        canvas.header(f"Hello, {me.name}!", "" if self._alone else f"Rejoin code: {me.code}")
        level = bot_level(self._handle)
        self._draw_offer(canvas, 2, "s", "Play now against bots", self._solo)
        self._draw_offer(canvas, 3, "l", f"Bots: {level}, {LEVEL_LINES[level]}", self._next_level)
        if host.director.running:
            part = "You sit out: o takes part." if me.sits_out else "You are in: o sits out."
            status = host.director.status(with_clock=False)
            self._draw_offer(
                canvas, 4, "o", f"Tournament! {status} {part}", self._toggle_sitting_out
            )
        elif host.runtime.halt:
            canvas.put(2, 4, host.runtime.halt, "accent")
        chat_top = canvas.height - (0 if self._alone else _CHAT_ROWS + 1)
        columns = canvas.width - (4 if self._alone else STANDINGS_COLUMNS + 6)
        self._draw_tables(canvas, 6, columns, chat_top - 8)
        if self._alone:
            return
        title, standings = current_standings(host)
        x = canvas.width - STANDINGS_COLUMNS - 2
        canvas.heading(x, 6, f"{title} (r for all)", STANDINGS_COLUMNS)
        draw_standings(canvas, x, 7, chat_top - 8, standings, me.id)
        canvas.zone(x, 6, STANDINGS_COLUMNS, chat_top - 7, self._show_standings)
        if host.runtime.chat != "off":
            canvas.heading(2, chat_top, "Chat", canvas.width - 4)
            size = (canvas.width - 4, _CHAT_ROWS)
            draw_remarks(canvas, 2, chat_top + 1, size, self._handle.remarks())

    def keys(self) -> list[Key]:
        listings, index = self._listings()
        chosen, shared = listings[index], not self._alone
        return [
            *up_and_down("table" if len(listings) > 1 else "", self._step),
            Key("enter", "sit" if chosen.code else "open", partial(self._sit, chosen)),
            Key("n", "new", partial(self._sit, _NEW_TABLE)),
            Key("s", "solo", self._solo),
            Key("w", "watch" if len(listings) > 1 else "", partial(self._watch, chosen)),
            Key("c", "code" * shared, self._ask_for_code),
            Key("l", "", self._next_level),
            Key("r", "", self._show_standings),
            *[Key("o", "", self._toggle_sitting_out)] * self._handle.host.director.running,
        ]

    def _draw_offer(self, canvas: Canvas, y: int, key: str, text: str, action: Action) -> None:
        canvas.fit(canvas.put(2, y, f" {key} ", "notice") + 1, y, text, canvas.width - 7)
        canvas.zone(2, y, canvas.width - 4, 1, action)

    def _draw_tables(self, canvas: Canvas, y: int, columns: int, rows: int) -> None:
        canvas.heading(2, y, "Tables", columns)
        listings, selected = self._listings()
        shown = scrolled(len(listings), selected, rows)
        code_columns = max(len(listings[index].code) for index in shown)
        for row, index in enumerate(shown, y + 1):
            code, rules, names, state = listing = listings[index]
            state = f"{len(names)}/6 {rules}" if state == "open" else state
            text = f"{code:{code_columns}}  {state:13} {', '.join(names)}"
            ink: Ink = (
                "select" if index == selected else "text" if listing.state == "open" else "dim"
            )
            if index == selected:
                canvas.band(row, ink, 2, columns)
            mark = "►" if index == selected else " "
            canvas.fit(2, row, f"{mark} {text if code else '+ Open a new table'}", columns, ink)
            click = self._sit if listing.state == "open" else self._watch
            canvas.zone(2, row, columns, 1, partial(click, listing))

    def _listings(self) -> tuple[list[Listing], int]:
        """With the offer of a new table after the open ones, and which line is highlighted."""
        tables = self._handle.host.lobby.listings()
        open_tables = sum(each.state == "open" for each in tables)
        listings = [*tables[:open_tables], _NEW_TABLE, *tables[open_tables:]]
        return listings, next((at for at, x in enumerate(listings) if x.code == self._chosen), 0)

    def _step(self, step: int) -> None:
        listings, index = self._listings()
        self._chosen = listings[(index + step) % len(listings)].code

    def _sit(self, listing: Listing) -> None:
        try:
            self._handle.join(listing.code or None)
        except Refusal as refusal:
            raise Refusal(f"{refusal} Press w to watch it." if listing.code else refusal) from None

    def _watch(self, listing: Listing) -> None:
        listings, _ = self._listings()
        code = listing.code or next((each.code for each in reversed(listings) if each.code), None)
        if code is None:
            raise Refusal("There is no table to watch yet.")
        self._handle.watch_table(code)

    def _ask_for_code(self) -> None:
        text = "Type a table's code. If there is no such table, you open it."
        self._stage.open(
            Question(self._stage, "Join", text, lambda x: self._handle.join(x.strip()))
        )

    def _solo(self) -> None:
        self._handle.play_solo(bot_level(self._handle))

    def _next_level(self) -> None:
        self._handle.prefer("level", neighbour(list(LEVELS), bot_level(self._handle), 1))

    def _show_standings(self) -> None:
        self._stage.open(StandingsPage(self._handle.host, self._handle.me.id, self._stage.close))

    def _toggle_sitting_out(self) -> None:
        self._handle.sit_out(not self._handle.me.sits_out)
