"""This menu has groups, seasons, who may come in, the word lists, and the address that is shown."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Prompt
from gofish_lan.host.api import orders as o

_LIST_COLUMNS = 400


def open_more_menu(console: Console) -> None:
    if console.group:
        text = "Each has its own names, ladder and settings."
        console.open(Menu(console, f"Group {console.group}", text, more_choices(console)))
    else:
        console.open(Menu(console, "More", "", more_choices(console)))


def more_choices(console: Console) -> list[Choice]:
    others, newcomers = console.overview.groups[1:], o.NEWCOMERS[console.overview.newcomers]
    choices = [
        Choice("New group", partial(_new_group, console), key="n"),
        Choice(f"Newcomers: {newcomers}", partial(_newcomers, console), key="w"),
        Choice("New season", partial(_new_season, console), key="s"),
        Choice("Block a word", partial(_list_word, console, blocked=True), key="b"),
        Choice("Allow a word", partial(_list_word, console, blocked=False), key="a"),
    ]
    if console.room.is_class:
        is_on = console.room.has_ladder
        turn = partial(console.give, o.ShowLadder(not is_on))
        choices.append(Choice(f"Turn the ladder {'off' if is_on else 'on'}", turn, key="l"))
    if len(console.overview.addresses) > 1 or console.overview.chosen_address:
        choices.append(Choice("Show another address", partial(_addresses, console), key="i"))
    if others:
        deletions = [Choice(name, partial(_delete, console, name)) for name in others]
        choices.append(
            Choice(
                "Delete a group",
                lambda: console.open(Menu(console, "Delete", "", deletions)),
                key="x",
            )
        )
    choices += [Choice(f"Switch to {name}", partial(_switch, console, name)) for name in others]
    return choices


def _new_group(console: Console) -> None:
    text = "Type its name, such as 4B. Everyone goes back to the name prompt."
    console.open(
        Prompt(console, "New group", text, lambda typed: console.give(o.SwitchGroup(typed)))
    )


def _newcomers(console: Console) -> None:
    has_list = console.room.is_class or console.overview.has_class_list
    choices = [
        Choice(x, partial(console.give, o.SetNewcomers(key)))
        for key, x in o.NEWCOMERS.items()
        if has_list or key != "list"
    ]
    console.open(Menu(console, "Newcomers", "", choices))


def _addresses(console: Console) -> None:
    labels: dict[str | None, str] = {
        address: f"{address}  {clip(clean(interface), 30, '…')}"
        for address, interface in console.overview.addresses
    }
    labels[None] = "Let the host choose"
    choices = [Choice(x, partial(console.give, o.ShowAddress(key))) for key, x in labels.items()]
    text = "Choose the one on the players' network. The host listens on them all."
    console.open(Menu(console, "Address", text, choices))


def _new_season(console: Console) -> None:
    text = "The ladder starts afresh. The old one is kept."
    console.open(
        Confirm(console, "Start a new season?", text, partial(console.give, o.StartSeason()))
    )


def _list_word(console: Console, blocked: bool) -> None:
    def text() -> str:
        words = console.overview.blocked_words if blocked else console.overview.allowed_words
        lead = "Type a word or a phrase. It shows as you type, so mind the projector."
        if not words:
            return lead
        if not console.revealed_for:
            return (
                f"{lead}\n\nYour list of {len(words)} is hidden. To see it, press Esc and then h."
            )
        return f"{lead}\n\nSo far: {clip(', '.join(reversed(words)), _LIST_COLUMNS, '…')}"

    title = "Block a word" if blocked else "Allow a word"
    console.open(
        Prompt(console, title, text, lambda typed: console.give(o.ListWord(typed, blocked)))
    )


def _switch(console: Console, name: str) -> None:
    text = "Everyone goes back to the name prompt. Their games are kept."
    console.open(
        Confirm(console, f"Switch to {name}?", text, partial(console.give, o.SwitchGroup(name)))
    )


def _delete(console: Console, name: str) -> None:
    def confirm(typed: str) -> None:
        if typed.strip().casefold() != name.casefold():
            raise Refusal(f"Type {name}, or press Esc to keep it.")
        console.give(o.DeleteGroup(name))

    text = f"Its players, ratings and games are erased for good. Type {name} to go on."
    console.open(Prompt(console, f"Delete {name}?", text, confirm))
