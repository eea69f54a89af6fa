"""The host's console. It shows what is public, so it may be on the projector."""

import time
from collections.abc import Callable
from functools import partial

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.frontends.console.player_menu import player_menu
from gofish_lan.frontends.console.tournament_form import TournamentForm
from gofish_lan.frontends.tui.art.progress import draw_progress, shown_tables
from gofish_lan.frontends.tui.pages.projector import ProjectorPage, draw_join_command, room_status
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Question
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Page, Stage, up_and_down
from gofish_lan.host.api.admin import Controls
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.chat import CHAT_LENGTH

_PLAYER_COLUMNS = 30


class ConsolePage(Page):
    def __init__(self, stage: Stage, host: Host, take_seat: Action) -> None:
        self._stage = stage
        self._host = host
        self._controls = Controls(host)
        self._take_seat = take_seat
        self._chosen: Player | None = None

    def draw(self, canvas: Canvas) -> None:
        host = self._host
        canvas.header(f"Console · chat {host.runtime.chat}", room_status(canvas, host))
        top = draw_join_command(canvas, 1, host)
        log_rows = max(3, canvas.height // 6)
        rows = canvas.height - log_rows - top - 2
        self._draw_players(canvas, top, rows)
        x, tables = _PLAYER_COLUMNS + 3, shown_tables(host)
        canvas.heading(x, top, f"Tables: {len(tables)}", canvas.width - x - 1)
        draw_progress(canvas, x, top + 1, (canvas.width - x - 1, rows), tables, time.monotonic())
        canvas.heading(1, top + rows + 1, "Log", canvas.width - 2)
        for y, line in enumerate(list(host.journal.lines)[-log_rows:], top + rows + 2):
            canvas.fit(1, y, line, canvas.width - 2, "dim")

    def keys(self) -> list[Key]:
        controls, runtime, stage = self._controls, self._host.runtime, self._stage
        tournament = "end it" if self._host.director.running else "tournament"
        return [
            Key("s", "seat all", self._reporting(partial(controls.seat_everyone, False))),
            Key("b", "with bots", self._reporting(partial(controls.seat_everyone, True))),
            Key("t", tournament, self._tournament),
            Key(
                "p", "resume" if runtime.paused else "pause", self._reporting(controls.toggle_pause)
            ),
            Key("e", "end", self._end_games),
            Key("a", "announce", self._announce),
            Key("d", "door", self._reporting(controls.toggle_door)),
            Key("c", "chat", self._reporting(controls.cycle_chat)),
            *up_and_down("", self._step),
            Key("enter", "player", self._manage),
            Key("f", "find", self._find),
            Key("r", "ranks", lambda: stage.open(StandingsPage(self._host, None, stage.close))),
            Key("v", "projector", lambda: stage.open(ProjectorPage(self._host, stage.close))),
            Key("j", "play", self._take_seat),
            Key("x", "erase", self._erase_everything),
        ]

    def _draw_players(self, canvas: Canvas, y: int, rows: int) -> None:
        players, selected = self._players()
        here = sum(not player.away for player in players)
        canvas.heading(1, y, f"Players: {here} connected", _PLAYER_COLUMNS)
        for row, index in enumerate(scrolled(len(players), selected, rows), y + 1):
            player = players[index]
            ink: Ink = "select" if index == selected else "dim" if player.away else "text"
            canvas.band(row, ink, 1, _PLAYER_COLUMNS)
            canvas.put(1, row, f"{'►' if index == selected else ' '}{player.name}", ink)
            canvas.fit(19, row, _whereabouts(player), _PLAYER_COLUMNS - 18, ink)
            canvas.zone(1, row, _PLAYER_COLUMNS, 1, partial(self._manage, player))
        if not players:
            canvas.put(1, y + 1, "Nobody yet.", "dim")

    def _players(self) -> tuple[list[Player], int]:
        players = sorted(
            self._host.roster.players.values(),
            key=lambda player: (player.presence is None, player.name.casefold()),
        )
        return players, players.index(self._chosen) if self._chosen in players else 0

    def _step(self, step: int) -> None:
        players, index = self._players()
        if players:
            self._chosen = players[(index + step) % len(players)]

    def _manage(self, player: Player | None = None) -> None:
        players, index = self._players()
        if not players:
            raise Refusal("Nobody has come in yet.")
        self._chosen = player or players[index]
        self._stage.open(player_menu(self._stage, self._controls, self._chosen))

    def _find(self) -> None:
        def find(typed: str) -> None:
            wanted = typed.strip().casefold()
            found = [each for each in self._players()[0] if wanted in each.name.casefold()]
            if not found:
                raise Refusal(f"No name has {excerpt(typed)} in it.")
            self._chosen = min(found, key=lambda each: len(each.name))

        self._stage.open(Question(self._stage, "Find", "Type a part of the name.", find))

    def _announce(self) -> None:
        def announce(typed: str) -> None:
            self._stage.say(self._controls.announce(typed))

        text = "Every screen shows this."
        self._stage.open(Question(self._stage, "Announce", text, announce, CHAT_LENGTH))

    def _end_games(self) -> None:
        text = "Every game ends now, and whoever has the most sets wins it."
        end = self._reporting(self._controls.end_all_games)
        self._stage.open(Confirm(self._stage, "End all games?", text, end))

    def _tournament(self) -> None:
        director = self._host.director
        if director.running:
            text = "This round ends now by sets, and the podium follows."
            self._stage.open(Confirm(self._stage, "End the tournament?", text, director.end_early))
        else:
            self._stage.open(TournamentForm(self._stage, self._host))

    def _erase_everything(self) -> None:
        def erase(typed: str) -> None:
            if typed.strip().lower() != "erase":
                raise Refusal("Type the word erase, or press Esc to keep everything.")
            self._stage.say(self._controls.erase_everything())

        text = "Every player, rating and game is erased for good. Type the word erase to go on."
        self._stage.open(Question(self._stage, "Erase everything?", text, erase))

    def _reporting(self, action: Callable[[], str]) -> Action:
        return lambda: self._stage.say(action())


def _whereabouts(player: Player) -> str:
    if player.removed:
        return "removed"
    notes = ["away"] * player.away + ["muted"] * player.muted + ["bot"] * (player.kind == "program")
    place = [player.table.code] if player.table else [] if player.away else ["lobby"]
    return " ".join(notes + place)
