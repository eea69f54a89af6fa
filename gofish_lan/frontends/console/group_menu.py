"""Groups, seasons and who may come in."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.admin import AdminSession


def group_menu(window: Window, admin: AdminSession) -> Menu:
    overview = admin.overview()
    current, *others = overview.groups

    def give(order: o.Order) -> None:
        window.say(admin.order(order))

    def switch(name: str) -> None:
        text = "Everyone goes back to the name prompt. Their games are kept."
        window.open(Confirm(window, f"Switch to {name}?", text, partial(give, o.SwitchGroup(name))))

    def delete(name: str) -> None:
        def confirm(typed: str) -> None:
            if typed.strip().casefold() != name.casefold():
                raise Refusal(f"Type {name}, or press Esc to keep it.")
            give(o.DeleteGroup(name))

        text = f"Its players, ratings and games are erased for good. Type {name} to go on."
        window.open(Question(window, f"Delete {name}?", text, confirm))

    def opening(title: str, text: str, keys: list[Key]) -> partial[None]:
        return partial(window.open, Menu(window, title, text, keys))

    text = "Type its name, such as 4B. Everyone goes back to the name prompt."
    new = Question(window, "New group", text, lambda typed: give(o.SwitchGroup(typed)))
    text = "The ladder starts afresh. The old one is kept."
    season = Confirm(window, "Start a new season?", text, partial(give, o.StartSeason()))
    policies = [Key("", x, partial(give, o.SetNewcomers(key))) for key, x in o.NEWCOMERS.items()]
    choices = [
        Key("n", "New group", partial(window.open, new)),
        Key(
            "w", f"Newcomers: {o.NEWCOMERS[overview.newcomers]}", opening("Newcomers", "", policies)
        ),
        Key("s", "New season", partial(window.open, season)),
    ]
    if others:
        deletions = [Key("", name, partial(delete, name)) for name in others]
        choices.append(Key("x", "Delete a group", opening("Delete", "", deletions)))
    choices += [Key("", f"Switch to {name}", partial(switch, name)) for name in others]
    return Menu(window, f"Group {current}", "Each has its own names, ladder and settings.", choices)
