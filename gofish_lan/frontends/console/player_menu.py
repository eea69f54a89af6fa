"""What the console can do for, or about, one player."""

from collections.abc import Callable
from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.dialogs import Confirm, Dialog, Menu, Question
from gofish_lan.frontends.console.list_lines import REMOVED
from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.overview import PlayerLine


def open_player_menu(flow: ConsoleFlow, key: str) -> None:
    player = _player(flow, key)
    name = REMOVED if player.removed else player.name

    def asking(text: str, order: Callable[[str, str], o.Order]) -> Action:
        return lambda: flow.ask(Question(flow, name, text, lambda x: flow.give(order(key, x))))

    def confirming(verb: str, text: str, order: o.Order) -> Action:
        return lambda: flow.ask(Confirm(flow, f"{verb} {name}?", text, partial(flow.give, order)))

    cut_off = "They are cut off, and a bot takes their seat."
    for_good = "Their name and results are erased for good."
    new_code = "They get a new rejoin code, and whoever is playing under this name is cut off."
    moving = asking("Type a table's code, or nothing for the lobby.", o.MovePlayer)
    muting = partial(flow.give, o.MutePlayer(key, not player.muted))
    choices = [
        Key("m", "Move to another table", moving),
        Key("r", "Rename", asking("Type the new name.", o.RenamePlayer)),
        Key("u", "Unmute" if player.muted else "Mute", muting),
        Key("c", "Show their rejoin code (mind the projector)", partial(show_code, flow, key)),
        Key("n", "Replace their rejoin code", confirming("Cut off", new_code, o.GiveNewCode(key))),
        Key("k", "Let back in", partial(flow.give, o.Readmit(key)))
        if player.removed
        else Key("k", "Remove", confirming("Remove", cut_off, o.RemovePlayer(key))),
        Key("x", "Erase", confirming("Erase", for_good, o.ErasePlayer(key))),
    ]
    if player.in_game:
        choices.append(Key("b", "Let a bot play for them", partial(flow.give, o.LetBotPlay(key))))
    if player.removed:
        # The host's answers to the other two would spell the name out.
        choices = [choice for choice in choices if choice.name not in "mn"]
    flow.ask(Menu(flow, name, "", choices))


def open_table_menu(flow: ConsoleFlow, code: str) -> None:
    seated = [player for player in flow.overview.players if player.table == code]
    choices = [Key("", x.name, partial(open_player_menu, flow, x.id)) for x in seated]
    choices.append(Key("c", "Give the table a new code", partial(flow.give, o.HideTableCode(code))))
    flow.ask(Menu(flow, "At this table", "", choices))


def show_code(flow: ConsoleFlow, key: str) -> None:
    player, answer = _player(flow, key), flow.admin.order(o.ShowCode(key))
    if player.removed:
        answer = REMOVED.join(answer.rsplit(player.name, 1))
    flow.ask(Dialog(flow, "Mind the projector", answer))


def _player(flow: ConsoleFlow, key: str) -> PlayerLine:
    if player := flow.admin.player(key):
        return player
    raise Refusal("That player has been erased.")
