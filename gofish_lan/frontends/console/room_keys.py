"""The main screen's keys that do not depend on what is highlighted."""

from functools import partial

from gofish_lan.frontends.console import guests, prompts
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.forms import SettingsForm
from gofish_lan.frontends.console.more_menu import open_more_menu
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api import orders as o
from gofish_lan.values.group_settings import CHAT_MODES


def room_keys(flow: ConsoleFlow) -> list[Key]:
    def giving(name: str, label: str, order: o.Order) -> Key:
        return Key(name, label, partial(flow.give, order))

    room = flow.room
    tournament = "end it" if flow.tournament_runs else "tournament"
    return [
        giving("s", "seat all", o.SeatEveryone()),
        giving("b", "with bots", o.SeatEveryone(with_bots=True)),
        Key("t", tournament, partial(prompts.tournament, flow)),
        giving("p", "resume" if room.paused else "pause", o.Pause(not room.paused)),
        Key("e", "end", partial(prompts.end_games, flow)),
        Key("a", "announce", partial(prompts.announce, flow)),
        giving("d", "door", o.CloseDoor(not room.door_closed)),
        giving("c", "chat", o.SetChat(neighbour(CHAT_MODES, room.chat, 1))),
    ]


def other_keys(flow: ConsoleFlow) -> list[Key]:
    return [
        Key("h", "hide", flow.hide) if flow.revealed_for else Key("h", "show hidden", flow.reveal),
        Key("r", "ranks", partial(guests.show_ranks, flow)),
        Key("v", "projector", partial(guests.show_projector, flow)),
        Key("q", "", partial(guests.show_web_code, flow)),  # The banner names it.
        Key("j", "play", partial(guests.take_seat, flow)),
        Key("o", "settings", lambda: flow.ask(SettingsForm(flow))),
        Key("l", "fresh lesson", partial(prompts.fresh_lesson, flow)),
        Key("g", "more", partial(open_more_menu, flow)),
        Key("x", "erase", partial(prompts.erase_everything, flow)),
        Key("ctrl+c", "stop" if flow.stops_host else "leave", partial(prompts.leave, flow)),
    ]
