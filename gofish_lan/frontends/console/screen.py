"""This is the console's main screen. A small window shows one tab, and a large one all four."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.screen import Screen
from textual.widgets import Tab, Tabs

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clip, wrap
from gofish_lan.frontends.console import banner
from gofish_lan.frontends.console.commands import command_keys
from gofish_lan.frontends.console.concerns import Concerns
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.guests import take_seat
from gofish_lan.frontends.console.list_lines import HEADINGS, REMARK, Rows
from gofish_lan.frontends.console.listing import Listing, Row
from gofish_lan.frontends.console.player_menu import open_player_menu, open_table_menu
from gofish_lan.frontends.console.prompts import leave
from gofish_lan.frontends.console.spans import Lines, Span, key_lines, on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Prompt
from gofish_lan.frontends.screens.fields import neighbour

STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**6), "end": 10**6}

_ROOMY = (130, 36)
_ROWS_A_CONCERN = 8


class ConsoleScreen(Screen[None], inherit_bindings=False):
    def __init__(self, console: Console) -> None:
        super().__init__()
        self._navigator = console
        self._tab = "players"
        self._tabs = Tabs(*(Tab(name.title(), id=f"tab-{name}") for name in HEADINGS))
        self._tabs.can_focus = False
        self._listings = {x: Listing(console, x, HEADINGS[x], self._pick) for x in HEADINGS}
        self._titles: dict[str, str] = {}
        self._concerns = Concerns(console)
        self._parts = {x: Lines(console, x) for x in ("title", "warning", "join", "status", "keys")}

    def compose(self) -> ComposeResult:
        yield self._parts["title"]
        yield self._parts["warning"]
        yield Horizontal(self._parts["join"], id="ways-in")
        yield self._concerns
        yield self._tabs
        yield Container(*self._listings.values(), id="listings")
        yield self._parts["status"]
        yield self._parts["keys"]

    @property
    def listing(self) -> Listing:
        """Return the listing that the arrows and Enter work on."""
        return self._listings[self._tab]

    def offered(self) -> list[Action]:
        console = self._navigator
        concerns = [action._replace(offered=False) for action in self._concerns.offered()]
        if not console.is_at_front_door:
            back = on_key("escape", "", partial(self._use_front_door, True))
            return [*concerns, *self._teachers_keys(), back]
        return [
            *concerns,
            on_key("enter", console.play_label, partial(take_seat, console)),
            on_key("tab", "run a class or a tournament", partial(self._use_front_door, False)),
            on_key("ctrl+c", "stop", partial(leave, console)),
            *(action._replace(offered=False) for action in self._teachers_keys()),
        ]

    def step(self, rows: int) -> None:
        self._use_front_door(False)
        self.listing.step(rows)

    def _use_front_door(self, is_wanted: bool) -> None:
        self._navigator.wants_front_door = is_wanted
        if is_wanted:
            self._go_to("players")

    def _teachers_keys(self) -> list[Action]:
        console, turns = self._navigator, {"shift+tab": -1, "left": -1, "right": 1}
        direct, menus = command_keys(console, self._find)
        return [
            *direct,
            on_key("enter", "player", self._open),
            on_key("tab", "next tab", partial(self._turn, 1)),
            *(on_key(name, "", partial(self._turn, step)) for name, step in turns.items()),
            *menus,
            on_key("ctrl+c", "stop" if console.stops_host else "leave", partial(leave, console)),
        ]

    async def catch_up(self) -> None:
        console = self._navigator
        parts = self._parts
        rows = Rows(self._navigator)
        columns, height = self.app.size
        at_door = console.is_at_front_door
        roomy = columns >= _ROOMY[0] and height >= _ROOMY[1] and not at_door
        self._tabs.display = not at_door
        self.set_class(roomy, "roomy")
        parts["title"].show([banner.title_line(console, columns - 2)])
        parts["warning"].display = bool(console.revealed_for)
        parts["warning"].show([banner.warning_line(console)])
        parts["join"].show(banner.join_lines(console, columns, height))
        self._concerns.catch_up(rows, max(20, columns - 4), max(1, height // _ROWS_A_CONCERN))
        self._show_status(rows, max(20, columns - 2))
        keys = self.offered()
        first_menu = next((at for at, x in enumerate(keys) if x.id == "1" and x.offered), len(keys))
        lines = (key_lines(part, columns - 2) for part in (keys[:first_menu], keys[first_menu:]))
        parts["keys"].show([line for some in lines for line in some if line])
        self._show_tabs()
        for name, listing in self._listings.items():
            if roomy or name == self._tab:
                listed = self._rows_of(name, rows)
                listing.show_cursor = name == self._tab and listed[0].key != REMARK and not at_door
                await listing.show(listed)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        name = str(event.tab.id).removeprefix("tab-")
        if name != self._tab and event.tab is self._tabs.active_tab:
            self._navigator.on_click(partial(self._go_to, name))

    def _rows_of(self, name: str, rows: Rows) -> list[Row]:
        listing = self._listings[name]
        if name == "players":
            return rows.players(listing.chosen)
        if name == "tables":
            return rows.tables()
        if name == "chat":
            return rows.chat(listing.room_for_last_column)
        return rows.log(listing.room_for_last_column)

    def _show_status(self, rows: Rows, columns: int) -> None:
        """Show what came of the last key, or else the last line of the log."""
        notice = str(self._navigator.notice)
        log = self._navigator.overview.log
        status = self._parts["status"]
        if self._tab == "log" or self.has_class("roomy"):
            log = ()
        status.set_class(bool(notice), "notice")
        if notice:
            status.show([[Span(line)] for line in wrap(rows.masked(notice), columns)])
        else:
            status.show([[Span(clip(rows.masked(log[-1]), columns, "…") if log else " ")]])

    def _show_tabs(self) -> None:
        overview = self._navigator.overview
        titles = {
            "players": f"Players: {sum(not x.away for x in overview.players)} connected",
            "tables": f"Tables: {len(overview.tables)}",
            "chat": f"Chat: {len(overview.chat)}",
            "log": "Log",
        }
        for name, listing in self._listings.items():
            listing.set_class(name == self._tab, "current")
            if titles[name] != self._titles.get(name):
                listing.border_title = Text(titles[name])
                self._tabs.query_one(f"#tab-{name}", Tab).label = titles[name]
        self._titles = titles

    def _go_to(self, name: str) -> None:
        self._tab = name
        if name != "players":
            self._navigator.wants_front_door = False
        with self._tabs.prevent(Tabs.TabActivated):
            self._tabs.active = f"tab-{name}"

    def _turn(self, step: int) -> None:
        self._go_to(neighbour(list(HEADINGS), self._tab, step))

    def _pick(self, listing: Listing, key: str) -> None:
        self._go_to(str(listing.id))
        listing.choose(key)
        if listing.subject:
            self._open()

    def _open(self) -> None:
        subject = self.listing.subject
        if subject and self._tab == "tables":
            open_table_menu(self._navigator, subject)
            return
        player = subject or self._listings["players"].subject
        if player is None:
            nobody = not self._navigator.overview.names
            raise Refusal("Nobody has come in yet." if nobody else "Press f to find a player.")
        if self._tab == "players":
            self.listing.choose(player)
        open_player_menu(self._navigator, player)

    def _find(self) -> None:
        def find(typed: str) -> None:
            player = self._navigator.admin.find(typed)
            if player is None:
                raise Refusal(f"No name has {excerpt(typed)} in it.")
            self._use_front_door(False)
            self._go_to("players")
            self.listing.chosen = player.id

        self._navigator.open(Prompt(self._navigator, "Find", "Type a part of the name.", find))
