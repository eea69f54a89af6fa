"""What the console asks before it gives an order about the whole room."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.wording import counted
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.dialogs import Confirm, Question
from gofish_lan.frontends.console.forms import TournamentForm
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.limits import CHAT_LENGTH


class _Stopping(Confirm):
    """A second Ctrl+C answers it."""


def leave(flow: ConsoleFlow) -> None:
    playing = flow.admin.overview().attended_games
    if not (flow.stops_host and playing) or isinstance(flow.modal, _Stopping):
        flow.end()
        return
    text = "Games are being played. They are kept, and go on when you start the host again."
    flow.ask(_Stopping(flow, "Stop the host?", text, flow.end))


def announce(flow: ConsoleFlow) -> None:
    def send(typed: str) -> None:
        flow.give(o.Announce(typed))

    flow.ask(Question(flow, "Announce", "Every screen shows this.", send, CHAT_LENGTH))


def end_games(flow: ConsoleFlow) -> None:
    text = "Every game ends now, and whoever has the most sets wins it."
    flow.ask(Confirm(flow, "End all games?", text, partial(flow.give, o.EndGames())))


def tournament(flow: ConsoleFlow) -> None:
    if flow.tournament_runs:
        text = "This round ends now by sets, with no points for whoever has yet to ask in it."
        flow.ask(Confirm(flow, "End the tournament?", text, partial(flow.give, o.EndTournament())))
    else:
        flow.ask(TournamentForm(flow, flow.overview.tournament_plan))


def fresh_lesson(flow: ConsoleFlow, always_ask: bool = True) -> None:
    games, start = flow.admin.overview().attended_games, partial(flow.give, o.FreshLesson())
    if not (games or always_ask):
        start()
        return
    text = (
        "This clears the tournament, the chat, the log and all tables but slow ones. It opens the "
        "door and ends a pause. Names, ratings, mutes and removals stay."
    )
    warning = f"\n\nIt breaks off {counted(games, 'game')} in progress." if games else ""
    flow.ask(Confirm(flow, "Start a fresh lesson?", text + warning, start))


def erase_everything(flow: ConsoleFlow) -> None:
    def erase(typed: str) -> None:
        if typed.strip().lower() != "erase":
            raise Refusal("Type the word erase, or press Esc to keep everything.")
        flow.give(o.EraseEverything())

    text = "Every player, rating and game is erased for good. Type the word erase to go on."
    flow.ask(Question(flow, "Erase everything?", text, erase))
