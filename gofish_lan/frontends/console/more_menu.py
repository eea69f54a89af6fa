"""Groups, seasons, who may come in, the word lists, and the address that is shown."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api import orders as o

_LIST_COLUMNS = 400


def open_more_menu(flow: ConsoleFlow) -> None:
    others, newcomers = flow.overview.groups[1:], o.NEWCOMERS[flow.overview.newcomers]
    choices = [
        Key("n", "New group", partial(_new_group, flow)),
        Key("w", f"Newcomers: {newcomers}", partial(_newcomers, flow)),
        Key("s", "New season", partial(_new_season, flow)),
        Key("b", "Block a word", partial(_list_word, flow, blocked=True)),
        Key("a", "Allow a word", partial(_list_word, flow, blocked=False)),
    ]
    if len(flow.overview.addresses) > 1 or flow.overview.chosen_address:
        choices.append(Key("i", "Show another address", partial(_addresses, flow)))
    if others:
        deletions = [Key("", name, partial(_delete, flow, name)) for name in others]
        choices.append(
            Key("x", "Delete a group", lambda: flow.ask(Menu(flow, "Delete", "", deletions)))
        )
    choices += [Key("", f"Switch to {name}", partial(_switch, flow, name)) for name in others]
    if flow.group:
        text = "Each has its own names, ladder and settings."
        flow.ask(Menu(flow, f"Group {flow.group}", text, choices))
    else:
        flow.ask(Menu(flow, "More", "", choices))


def _new_group(flow: ConsoleFlow) -> None:
    text = "Type its name, such as 4B. Everyone goes back to the name prompt."
    flow.ask(Question(flow, "New group", text, lambda typed: flow.give(o.SwitchGroup(typed))))


def _newcomers(flow: ConsoleFlow) -> None:
    choices = [
        Key("", x, partial(flow.give, o.SetNewcomers(key))) for key, x in o.NEWCOMERS.items()
    ]
    flow.ask(Menu(flow, "Newcomers", "", choices))


def _addresses(flow: ConsoleFlow) -> None:
    labels: dict[str | None, str] = {
        address: f"{address}  {clip(clean(interface), 30, '…')}"
        for address, interface in flow.overview.addresses
    }
    labels[None] = "Let the host choose"
    choices = [Key("", x, partial(flow.give, o.ShowAddress(key))) for key, x in labels.items()]
    text = "Choose the one on the players' network. The host listens on them all."
    flow.ask(Menu(flow, "Address", text, choices))


def _new_season(flow: ConsoleFlow) -> None:
    text = "The ladder starts afresh. The old one is kept."
    flow.ask(Confirm(flow, "Start a new season?", text, partial(flow.give, o.StartSeason())))


def _list_word(flow: ConsoleFlow, blocked: bool) -> None:
    def text() -> str:
        words = flow.overview.blocked_words if blocked else flow.overview.allowed_words
        lead = "Type a word or a phrase. It shows as you type, so mind the projector."
        if not words:
            return lead
        if not flow.revealed_for:
            return (
                f"{lead}\n\nYour list of {len(words)} is hidden. To see it, press Esc and then h."
            )
        return f"{lead}\n\nSo far: {clip(', '.join(reversed(words)), _LIST_COLUMNS, '…')}"

    title = "Block a word" if blocked else "Allow a word"
    flow.ask(Question(flow, title, text, lambda typed: flow.give(o.ListWord(typed, blocked))))


def _switch(flow: ConsoleFlow, name: str) -> None:
    text = "Everyone goes back to the name prompt. Their games are kept."
    flow.ask(Confirm(flow, f"Switch to {name}?", text, partial(flow.give, o.SwitchGroup(name))))


def _delete(flow: ConsoleFlow, name: str) -> None:
    def confirm(typed: str) -> None:
        if typed.strip().casefold() != name.casefold():
            raise Refusal(f"Type {name}, or press Esc to keep it.")
        flow.give(o.DeleteGroup(name))

    text = f"Its players, ratings and games are erased for good. Type {name} to go on."
    flow.ask(Question(flow, f"Delete {name}?", text, confirm))
