"""These dialogs are what the console asks before it gives an order about the whole room."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.wording import counted
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import TournamentForm, give_or_ask, offered_decks
from gofish_lan.frontends.console.lesson_forms import LessonForm
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Prompt
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.limits import CHAT_LENGTH


class _Stopping(Confirm):
    """This asks whether to stop the host. A second Ctrl+C is a yes."""


def leave(console: Console) -> None:
    """End the console, but ask first if that would stop a host whose games are being played."""
    playing = console.admin.overview().attended_games
    if not (console.stops_host and playing) or isinstance(console.dialog, _Stopping):
        console.end()
        return
    text = "Games are being played. They are kept, and go on when you start the host again."
    console.open(_Stopping(console, "Stop the host?", text, console.end))


def announce(console: Console) -> None:
    def send(typed: str) -> None:
        console.give(o.Announce(typed))

    console.open(Prompt(console, "Announce", "Every screen shows this.", send, CHAT_LENGTH))


def end_games(console: Console) -> None:
    text = "Every game ends now, and whoever has the most sets wins it."
    console.open(Confirm(console, "End all games?", text, partial(console.give, o.EndGames())))


def tournament(console: Console) -> None:
    if console.tournament_runs:
        _end_early(console)
    else:
        console.open(TournamentForm(console, console.overview.tournament_plan))


def lesson(console: Console) -> None:
    if console.tournament_runs:
        _end_early(console)
    elif _plays_with_pictures(console) and not console.new_deck:
        _offer_game_without_reading(console)
    else:
        console.open(LessonForm(console))


def lesson_of_hardest(console: Console) -> None:
    console.open(LessonForm(console, only_hardest=True))


def _plays_with_pictures(console: Console) -> bool:
    faces = offered_decks(console).get(console.overview.tournament_plan.deck)
    return bool(faces and faces.creatures)


def _offer_game_without_reading(console: Console) -> None:
    def play() -> None:
        console.give(o.SetDefaults(practice=False, turn_seconds=0))
        console.give(o.SeatEveryone())

    choices = [
        Choice("Seat everybody for a game with no reading and no clock", play, key="s"),
        Choice("Set up a lesson", lambda: console.open(LessonForm(console)), key="l"),
    ]
    text = "A lesson asks questions in written words. A plain game needs only the pictures."
    console.open(Menu(console, "Can the children read?", text, choices))


def _end_early(console: Console) -> None:
    end = partial(console.give, o.EndEvent())
    if console.lesson_runs:
        text = "The games end now, and the podium follows. Every answer is kept."
        console.open(Confirm(console, "End the lesson?", text, end))
    else:
        text = "This round ends now by sets, with no points for whoever has yet to ask in it."
        console.open(Confirm(console, "End the tournament?", text, end))


def clear_room(console: Console) -> None:
    games = console.admin.overview().attended_games
    event = "tournament or lesson" if console.room.is_class else "tournament"
    text = (
        f"This clears the {event}, the chat, the log and all tables but slow ones. It "
        "opens the door and ends a pause. Names, ratings, mutes and removals stay."
    )
    warning = f"\n\nIt breaks off {counted(games, 'game')} in progress." if games else ""
    clear = partial(give_or_ask, console, o.ClearRoom(break_off=bool(games)), "Clear the room?")
    console.open(Confirm(console, "Clear the room?", text + warning, clear))


def erase_everything(console: Console) -> None:
    def erase(typed: str) -> None:
        if typed.strip().lower() != "erase":
            raise Refusal("Type the word erase, or press Esc to keep everything.")
        console.give(o.EraseEverything())

    whose = f" of the group {console.group}" if console.group else ""
    text = f"Every player, rating and game{whose} is erased for good. Type the word erase to go on."
    console.open(Prompt(console, f"Erase everything{whose}?", text, erase))


def sign_everyone_out(console: Console) -> None:
    text = "Every device goes back to the name prompt, and needs a rejoin code. Seats are kept."
    console.open(
        Confirm(console, "Sign everybody out?", text, partial(console.give, o.SignEveryoneOut()))
    )
