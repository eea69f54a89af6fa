"""These menus have what the console can do for, or about, one player."""

from collections.abc import Callable
from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.list_lines import REMOVED
from gofish_lan.frontends.screens.actions import Effect
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Note, Prompt
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.overview import PlayerLine


def open_player_menu(console: Console, key: str) -> None:
    player = _player(console, key)
    name = REMOVED if player.removed else player.name

    def asking(text: str, order: Callable[[str, str], o.Order]) -> Effect:
        return lambda: console.open(
            Prompt(console, name, text, lambda x: console.give(order(key, x)))
        )

    def confirming(verb: str, text: str, order: o.Order) -> Effect:
        return lambda: console.open(
            Confirm(console, f"{verb} {name}?", text, partial(console.give, order))
        )

    cut_off = "They are cut off, and a bot takes their seat."
    for_good = "Their name and results are erased for good."
    new_code = "They get a new rejoin code, and whoever is playing under this name is cut off."
    moving = asking("Type a table's code, or nothing for the lobby.", o.MovePlayer)
    muting = partial(console.give, o.MutePlayer(key, not player.muted))
    choices = [
        Choice("Move to another table", moving, key="m"),
        Choice("Rename", asking("Type the new name.", o.RenamePlayer), key="r"),
        Choice("Unmute" if player.muted else "Mute", muting, key="u"),
        Choice(
            "Show their rejoin code (mind the projector)", partial(show_code, console, key), key="c"
        ),
        Choice(
            "Replace their rejoin code",
            confirming("Cut off", new_code, o.GiveNewCode(key)),
            key="n",
        ),
        Choice("Let back in", partial(console.give, o.Readmit(key)), key="k")
        if player.removed
        else Choice("Remove", confirming("Remove", cut_off, o.RemovePlayer(key)), key="k"),
        Choice("Erase", confirming("Erase", for_good, o.ErasePlayer(key)), key="x"),
    ]
    if player.in_game:
        choices.append(
            Choice("Let a bot play for them", partial(console.give, o.LetBotPlay(key)), key="b")
        )
    if player.removed:
        # The host's answers to moving and to a new code would spell the name out.
        choices = [choice for choice in choices if choice.key not in ("m", "n")]
    console.open(Menu(console, name, "", choices))


def open_table_menu(console: Console, code: str) -> None:
    players = console.overview.players
    seated = [x for x in players if (x.table if console.revealed_for else x.public_table) == code]
    choices = [Choice(x.name, partial(open_player_menu, console, x.id)) for x in seated]
    choices.append(
        Choice("Give the table a new code", partial(console.give, o.HideTableCode(code)), key="c")
    )
    console.open(Menu(console, "At this table", "", choices))


def show_code(console: Console, key: str) -> None:
    player = _player(console, key)
    answer = console.admin.order(o.ShowCode(key))
    if player.removed:
        answer = REMOVED.join(answer.rsplit(player.name, 1))
    console.open(Note(console, "Mind the projector", answer))


def _player(console: Console, key: str) -> PlayerLine:
    if player := console.admin.player(key):
        return player
    raise Refusal("That player has been erased.")
