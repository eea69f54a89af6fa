"""These are the console's commands for the room, in four menus and in a palette to search."""

from functools import partial
from typing import NamedTuple

from gofish_lan.frontends.console import guests, importing, prompts, web_page
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import SettingsForm
from gofish_lan.frontends.console.lesson_forms import OwnListsForm
from gofish_lan.frontends.console.more_menu import more_choices, open_more_menu
from gofish_lan.frontends.console.pages import open_page, save_marks
from gofish_lan.frontends.console.picker import Picker
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action, Effect
from gofish_lan.frontends.screens.dialogs import Choice, Menu
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.host.api import orders as o
from gofish_lan.values.group_settings import CHAT_MODES

_CHAT = {"free": "Allow any chat", "phrases": "Allow only phrases in chat", "off": "Turn chat off"}


class Command(NamedTuple):
    key: str
    label: str
    effect: Effect
    is_direct: bool = True
    """A direct command's key also works outside its menu."""
    is_for_class: bool = False
    """Other groups see a command for a class only if they ask. Its keys work all the same."""
    is_listed: bool = True


Groups = dict[str, list[Command]]


class _GroupMenu(Menu):
    """This menu lists some commands, and also takes the keys of those that it leaves out."""

    def __init__(
        self, console: Console, name: str, shown: list[Command], others: list[Command]
    ) -> None:
        super().__init__(console, name, "", [Choice(x.label, x.effect, x.key) for x in shown])
        self._unshown = [x for x in others if x not in shown]

    def actions(self) -> list[Action]:
        close_and = self.navigator.close_and
        unshown = (on_key(x.key, "", partial(close_and, x.effect)) for x in self._unshown)
        return [*super().actions(), *unshown]


def groups(console: Console, find: Effect) -> Groups:
    """List every command, by the name of the menu that it is in."""

    def giving(key: str, label: str, order: o.Order) -> Command:
        return Command(key, label, partial(console.give, order))

    def for_class(key: str, label: str, effect: Effect, is_direct: bool = False) -> Command:
        return Command(key, label, effect, is_direct, is_for_class=True)

    room = console.room
    chat = neighbour(CHAT_MODES, room.chat, 1)
    page = "Let phones and tablets join, by a web page that is not encrypted"
    if room.web_addresses:
        page = "Turn off the web page for phones and tablets"
    return {
        "Games": [
            *_events(console),
            giving("s", "Seat everybody", o.SeatEveryone()),
            giving("b", "Seat everybody, with bots to fill up", o.SeatEveryone(with_bots=True)),
            giving(
                "p",
                "Resume the games" if room.paused else "Pause the games",
                o.Pause(not room.paused),
            ),
            Command("e", "End all games", partial(prompts.end_games, console)),
            Command(
                "o",
                "Settings: rules, deck, pace, language",
                lambda: console.open(SettingsForm(console)),
            ),
            Command("j", "Play, or go back to your table", partial(guests.take_seat, console)),
        ],
        "Class": [
            for_class(
                "c",
                "Import a register or class list",
                partial(importing.import_class_list, console),
            ),
            for_class("a", "Add a pupil", partial(importing.add_pupil, console)),
            for_class("s", "Print slips", partial(open_page, console, "slips")),
            for_class(
                "d", "Add a deck of vocabulary or sums", partial(importing.add_deck, console)
            ),
            Command(
                "r", "Open the report of results", partial(open_page, console, "report"), False
            ),
            for_class(
                "6", "Save the marks as a workbook", partial(save_marks, console), is_direct=True
            ),
            for_class(
                "i",
                "Give pupils an easier or a harder list",
                lambda: console.open(OwnListsForm(console)),
                is_direct=True,
            ),
            Command("f", "Find a player to rename, mute, remove or erase", find),
            for_class("z", "Undo an import", partial(importing.undo_import, console)),
            Command("g", "Groups, newcomers, seasons and words", partial(open_more_menu, console)),
        ],
        "Show": [
            Command("v", "Show the projector's view", partial(guests.show_projector, console)),
            Command(
                "z", "Open the projector in your browser", partial(web_page.open_projector, console)
            ),
            Command("q", "Show the QR code", partial(guests.show_web_code, console)),
            Command("r", "Show the standings", partial(guests.show_ranks, console)),
            Command("h", "Hide what is private", console.hide)
            if console.revealed_for
            else Command("h", "Show what is hidden: answers, chat, full names", console.reveal),
            Command("a", "Announce something", partial(prompts.announce, console)),
        ],
        "Room": [
            giving(
                "d",
                "Open the door" if room.door_closed else "Close the door to newcomers",
                o.CloseDoor(not room.door_closed),
            ),
            giving("c", _CHAT[chat], o.SetChat(chat)),
            Command(web_page.PAGE_KEY, page, partial(web_page.switch_page, console)),
            Command("u", "Sign everybody out", partial(prompts.sign_everyone_out, console)),
            Command("k", "Clear the room", partial(prompts.clear_room, console)),
            Command("x", "Erase everything", partial(prompts.erase_everything, console)),
        ],
    }


def _events(console: Console) -> list[Command]:
    """List the commands that start a lesson or a tournament.

    While one runs, either key ends it, and only one of them is listed.
    """
    lesson, tournament = partial(prompts.lesson, console), partial(prompts.tournament, console)
    if console.tournament_runs:
        is_lesson = console.lesson_runs
        ending = f"End the {'lesson' if is_lesson else 'tournament'}"
        return [
            Command("l", ending, lesson, is_listed=is_lesson),
            Command("t", ending, tournament, is_listed=not is_lesson),
        ]
    hardest = partial(prompts.lesson_of_hardest, console)
    return [
        Command("l", "Start a lesson", lesson, is_for_class=True),
        Command("5", "Start a lesson from the hardest cards", hardest, is_for_class=True),
        Command("t", "Start a tournament", tournament),
    ]


def command_keys(console: Console, find: Effect) -> tuple[list[Action], list[Action]]:
    """Return the actions for the commands' own keys, and those for the menus and the search."""
    everything = groups(console, find)
    is_seated = console.play_label != "play"
    event_key, event = ("l", "lesson") if console.room.is_class else ("t", "tournament")
    briefs = {
        event_key: "end it" if console.tournament_runs else event,
        "p": "resume" if console.room.paused else "pause",
        "j": console.play_label if is_seated else "",
        "v": "projector",
        "h": "hide" if console.revealed_for else "show hidden",
    }
    commands = [command for group in everything.values() for command in group]
    direct = [on_key(x.key, briefs.get(x.key, ""), x.effect) for x in commands if x.is_direct]
    listed = {name: [x for x in group if x.is_listed] for name, group in everything.items()}
    shown = listed if console.room.is_class else _without_school(console, listed)
    menus = [
        on_key(str(number), name, partial(_open_group, console, name, shown[name], group))
        for number, (name, group) in enumerate(zip(shown, everything.values(), strict=True), 1)
    ]
    search = partial(_open_palette, console, shown, listed)
    return direct, [*menus, Action("search", search, ("/", "ctrl+p", "?"), brief="search")]


def _without_school(console: Console, everything: Groups) -> Groups:
    """Put all the commands that are for a class behind one entry."""
    school = [x for group in everything.values() for x in group if x.is_for_class]
    start = partial(_open_group, console, "Start a class", school, [])
    shown = {
        "Players" if name == "Class" else name: [x for x in group if not x.is_for_class]
        for name, group in everything.items()
    }
    shown["Players"].append(Command("n", "Start a class", start, False))
    return shown


def _open_group(console: Console, name: str, shown: list[Command], others: list[Command]) -> None:
    console.open(_GroupMenu(console, name, shown, others))


def _open_palette(console: Console, shown: Groups, everything: Groups) -> None:
    """Open the search, which lists each command with its keys. Typing finds unshown ones too."""
    more = [each._replace(key=each.key and f"g {each.key}") for each in more_choices(console)]

    def listed(commands: Groups) -> list[Choice]:
        return [
            Choice(x.label, x.effect, x.key if x.is_direct else f"{number} {x.key}")
            for number, group in enumerate(commands.values(), 1)
            for x in group
        ]

    def found(typed: str) -> list[Choice]:
        words = typed.casefold().split()
        choices = [*listed(shown), *more, *(listed(everything) if words else ())]
        once = {str(x.label).casefold(): x for x in choices}
        return [x for label, x in once.items() if all(word in label for word in words)]

    console.open(Picker(console, "Search", "Type what you want to do.", found))
