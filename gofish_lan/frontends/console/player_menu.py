"""What the console can do for, or about, one player."""

from collections.abc import Callable
from functools import partial

from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.admin import AdminSession
from gofish_lan.host.api.overview import PlayerLine


def player_menu(window: Window, admin: AdminSession, player: PlayerLine) -> Menu:
    def give(order: o.Order) -> None:
        window.say(admin.order(order))

    def asking(text: str, order: Callable[[str, str], o.Order]) -> Action:
        question = Question(window, player.name, text, lambda typed: give(order(player.id, typed)))
        return partial(window.open, question)

    def confirming(verb: str, text: str, order: o.Order) -> Action:
        confirm = Confirm(window, f"{verb} {player.name}?", text, partial(give, order))
        return partial(window.open, confirm)

    def show_code() -> None:
        window.open(Menu(window, player.name, admin.order(o.ShowCode(player.id)), []))

    cut_off = "They are cut off, and a bot takes their seat."
    for_good = "Their name and results are erased for good."
    new_code = "They get a new rejoin code, and whoever is playing under this name is cut off."
    moving = asking("Type a table's code, or nothing for the lobby.", o.MovePlayer)
    muting = partial(give, o.MutePlayer(player.id, not player.muted))
    return Menu(
        window,
        player.name,
        "",
        [
            Key("m", "Move to another table", moving),
            Key("r", "Rename", asking("Type the new name.", o.RenamePlayer)),
            Key("u", "Unmute" if player.muted else "Mute", muting),
            Key("c", "Show their rejoin code (mind the projector)", show_code),
            Key(
                "n",
                "Replace their rejoin code",
                confirming("Cut off", new_code, o.GiveNewCode(player.id)),
            ),
            Key("k", "Let back in", partial(give, o.Readmit(player.id)))
            if player.removed
            else Key("k", "Remove", confirming("Remove", cut_off, o.RemovePlayer(player.id))),
            Key("x", "Erase", confirming("Erase", for_good, o.ErasePlayer(player.id))),
        ],
    )
