"""The main screen's keys that do not depend on what is highlighted."""

from functools import partial

from gofish_lan.frontends.console import guests, prompts
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import SettingsForm
from gofish_lan.frontends.console.lesson_forms import own_lists_key
from gofish_lan.frontends.console.more_menu import open_more_menu
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.host.api import orders as o
from gofish_lan.values.group_settings import CHAT_MODES


def room_keys(console: Console) -> list[Action]:
    def giving(name: str, label: str, order: o.Order) -> Action:
        return on_key(name, label, partial(console.give, order))

    room = console.room
    tournament = "end it" if console.tournament_runs and not console.lesson_runs else "tournament"
    lesson = "end it" if console.lesson_runs else "lesson"
    return [
        on_key("l", lesson, partial(prompts.lesson, console)),
        giving("s", "seat all", o.SeatEveryone()),
        giving("b", "with bots", o.SeatEveryone(with_bots=True)),
        on_key("t", tournament, partial(prompts.tournament, console)),
        giving("p", "resume" if room.paused else "pause", o.Pause(not room.paused)),
        on_key("e", "end", partial(prompts.end_games, console)),
        on_key("a", "announce", partial(prompts.announce, console)),
        giving("d", "door", o.CloseDoor(not room.door_closed)),
        giving("c", "chat", o.SetChat(neighbour(CHAT_MODES, room.chat, 1))),
    ]


def other_keys(console: Console) -> list[Action]:
    return [
        on_key("h", "hide", console.hide)
        if console.revealed_for
        else on_key("h", "show hidden", console.reveal),
        on_key("r", "ranks", partial(guests.show_ranks, console)),
        on_key("v", "projector", partial(guests.show_projector, console)),
        on_key("q", "", partial(guests.show_web_code, console)),  # The banner names it.
        on_key("j", console.play_label, partial(guests.take_seat, console)),
        on_key("o", "settings", lambda: console.open(SettingsForm(console))),
        on_key("k", "clear room", partial(prompts.clear_room, console)),
        own_lists_key(console),
        on_key("u", "sign out", partial(prompts.sign_everyone_out, console)),
        on_key("g", "more", partial(open_more_menu, console)),
        on_key("x", "erase", partial(prompts.erase_everything, console)),
        on_key(
            "ctrl+c", "stop" if console.stops_host else "leave", partial(prompts.leave, console)
        ),
    ]
