"""The host's console. It shows what is public, so it may be on the projector."""

from functools import partial

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.frontends.console.group_menu import group_menu
from gofish_lan.frontends.console.player_menu import player_menu
from gofish_lan.frontends.console.tournament_form import TournamentForm
from gofish_lan.frontends.tui.art.progress import draw_progress
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.pages.projector import ProjectorPage, draw_join_command, room_status
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Question
from gofish_lan.frontends.tui.toolkit.form import neighbour
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Window, up_and_down
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.admin import AdminSession
from gofish_lan.host.api.overview import PlayerLine
from gofish_lan.host.api.snapshots import CHAT_LENGTH, CHAT_MODES, Snapshot

_PLAYER_COLUMNS = 30


class ConsolePage(ConnectedPage):
    def __init__(self, window: Window, admin: AdminSession, take_seat: Action) -> None:
        super().__init__(window, admin)
        self._admin = admin
        self._overview = admin.overview()
        self._take_seat = take_seat
        self._chosen: str | None = None

    def update(self, snapshot: Snapshot) -> None:
        super().update(snapshot)
        self._overview = self._admin.overview()

    def draw(self, canvas: Canvas) -> None:
        room, tables = self.snapshot.room, self.snapshot.progress
        gone = "DATA FOLDER GONE" if self._overview.folder_is_gone else ""
        groups = self._overview.groups
        title = canvas.labels(
            "Console", "" if groups == ("main",) else groups[0], f"chat {room.chat}"
        )
        canvas.header(title, canvas.labels(gone, room_status(canvas, room)))
        top = draw_join_command(canvas, 1, room)
        log_rows = max(3, canvas.height // 6)
        rows = canvas.height - log_rows - top - 2
        self._draw_players(canvas, top, rows)
        x = _PLAYER_COLUMNS + 3
        canvas.heading(x, top, f"Tables: {len(tables)}", canvas.width - x - 1)
        draw_progress(canvas, x, top + 1, (canvas.width - x - 1, rows), tables)
        canvas.heading(1, top + rows + 1, "Log", canvas.width - 2)
        for y, line in enumerate(self._overview.log[-log_rows:], top + rows + 2):
            canvas.fit(1, y, line, canvas.width - 2, "dim")
        for y, concern in enumerate(self._overview.concerns[:log_rows], top + rows + 1):
            canvas.band(y, "notice")
            canvas.fit(1, y, concern.text, canvas.width - 2, "notice")

    def keys(self) -> list[Key]:
        room, window = self.snapshot.room, self._window
        answers = [
            Key(name, remedy.label, self._giving(remedy.order))
            for concern in self._overview.concerns[:1]
            for name, remedy in (("y", concern.yes), ("n", concern.no))
        ]
        return [
            *answers,
            Key("s", "seat all", self._giving(o.SeatEveryone())),
            Key("b", "with bots", self._giving(o.SeatEveryone(with_bots=True))),
            Key("t", "end it" if self._tournament_runs() else "tournament", self._tournament),
            Key("p", "resume" if room.paused else "pause", self._giving(o.Pause(not room.paused))),
            Key("e", "end", self._end_games),
            Key("a", "announce", self._announce),
            Key("d", "door", self._giving(o.CloseDoor(not room.door_closed))),
            Key("c", "chat", self._giving(o.SetChat(neighbour(CHAT_MODES, room.chat, 1)))),
            *up_and_down("", self._step),
            Key("enter", "player", self._manage),
            Key("f", "find", self._find),
            Key("r", "ranks", lambda: window.open(StandingsPage(window, self._admin))),
            Key("v", "projector", lambda: window.open(_Projector(window, self._admin))),
            Key("j", "play", self._take_seat),
            Key("g", "more", lambda: window.open(group_menu(window, self._admin))),
            Key("x", "erase", self._erase_everything),
        ]

    def _draw_players(self, canvas: Canvas, y: int, rows: int) -> None:
        players, selected = self._overview.players, self._selected()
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

    def _selected(self) -> int:
        return next((at for at, x in enumerate(self._overview.players) if x.id == self._chosen), 0)

    def _step(self, step: int) -> None:
        if players := self._overview.players:
            self._chosen = players[(self._selected() + step) % len(players)].id

    def _manage(self, player: PlayerLine | None = None) -> None:
        if not self._overview.players:
            raise Refusal("Nobody has come in yet.")
        player = player or self._overview.players[self._selected()]
        self._chosen = player.id
        self._window.open(player_menu(self._window, self._admin, player))

    def _find(self) -> None:
        def find(typed: str) -> None:
            wanted = typed.strip().casefold()
            found = [each for each in self._overview.players if wanted in each.name.casefold()]
            if not found:
                raise Refusal(f"No name has {excerpt(typed)} in it.")
            self._chosen = min(found, key=lambda each: len(each.name)).id

        self._window.open(Question(self._window, "Find", "Type a part of the name.", find))

    def _announce(self) -> None:
        def announce(typed: str) -> None:
            self._give(o.Announce(typed))

        text = "Every screen shows this."
        self._window.open(Question(self._window, "Announce", text, announce, CHAT_LENGTH))

    def _end_games(self) -> None:
        text = "Every game ends now, and whoever has the most sets wins it."
        self._window.open(Confirm(self._window, "End all games?", text, self._giving(o.EndGames())))

    def _tournament_runs(self) -> bool:
        status = self.snapshot.room.tournament
        return status is not None and not status.over

    def _tournament(self) -> None:
        if self._tournament_runs():
            text = "This round ends now by sets, and the podium follows."
            end = partial(self._admin.order, o.EndTournament())
            self._window.open(Confirm(self._window, "End the tournament?", text, end))
        else:
            self._window.open(TournamentForm(self._window, self._admin))

    def _erase_everything(self) -> None:
        def erase(typed: str) -> None:
            if typed.strip().lower() != "erase":
                raise Refusal("Type the word erase, or press Esc to keep everything.")
            self._give(o.EraseEverything())

        text = "Every player, rating and game is erased for good. Type the word erase to go on."
        self._window.open(Question(self._window, "Erase everything?", text, erase))

    def _give(self, order: o.Order) -> None:
        self._window.say(self._admin.order(order))

    def _giving(self, order: o.Order) -> Action:
        return partial(self._give, order)


class _Projector(ProjectorPage):
    def keys(self) -> list[Key]:
        return [Key("escape", "back", self._window.close)]


def _whereabouts(player: PlayerLine) -> str:
    if player.removed:
        return "removed"
    notes = {"away": player.away, "muted": player.muted, "bot": player.is_program}
    place = player.table or ("" if player.away else "lobby")
    return " ".join([*(note for note, holds in notes.items() if holds), place])
