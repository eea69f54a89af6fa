"""What the console can do for, or about, one player."""

from collections.abc import Callable

from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.toolkit.page import Key, Stage
from gofish_lan.host.api.admin import Controls
from gofish_lan.host.players.player import Player


def player_menu(stage: Stage, controls: Controls, player: Player) -> Menu:
    def at_once(action: Callable[[Player], str]) -> Action:
        return lambda: stage.say(action(player))

    def asking(text: str, action: Callable[[Player, str], str]) -> Action:
        return lambda: stage.open(
            Question(stage, player.name, text, lambda typed: stage.say(action(player, typed)))
        )

    def confirming(title: str, text: str, action: Callable[[Player], str]) -> Action:
        return lambda: stage.open(Confirm(stage, f"{title} {player.name}?", text, at_once(action)))

    def show_code() -> None:
        text = f"Rejoin code: {player.code}. Whoever types it becomes {player.name}."
        stage.open(Menu(stage, player.name, text, []))

    removing = confirming(
        "Remove", "They are cut off, and a bot takes their seat.", controls.remove
    )
    erasing = confirming("Erase", "Their name and results are erased for good.", controls.erase)
    moving = asking("Type a table's code, or nothing for the lobby.", controls.move)
    return Menu(
        stage,
        player.name,
        "",
        [
            Key("m", "Move to another table", moving),
            Key("r", "Rename", asking("Type the new name.", controls.rename)),
            Key("u", "Unmute" if player.muted else "Mute", at_once(controls.toggle_mute)),
            Key("c", "Show their rejoin code (mind the projector)", show_code),
            Key("k", "Let back in", at_once(controls.readmit))
            if player.removed
            else Key("k", "Remove", removing),
            Key("x", "Erase", erasing),
        ],
    )
