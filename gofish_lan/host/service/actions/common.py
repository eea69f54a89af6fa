"""The dispatcher, and what the actions of several stages share."""

from functools import singledispatch

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import Rules
from gofish_lan.host.players.names import squeezed
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.session_state import Caller
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Table


@singledispatch
def perform(command: object, caller: Caller) -> object:
    raise NotImplementedError(type(command))


def valid_rules(rules: Rules) -> Rules:
    """A `Rules` can be made with any values, so each is checked against its choices."""
    return Rules().with_options(rules.options())


def other_player(caller: Caller, name: str) -> Player:
    other = caller.host.roster.named(name[:100])
    if other is None or other is caller.me:
        raise Refusal(_("Nobody else is called {given}.", given=excerpt(name)))
    return other


def guard_own_code(caller: Caller, typed: str) -> None:
    if caller.me.code.lower() in squeezed(typed[:1000]):
        raise Refusal(_("That is your rejoin code. Keep it to yourself!"))


def take_breath(caller: Caller) -> None:
    if not (caller.host.runtime.settings.alone or caller.speech.spend()):
        raise Refusal(_("Not so fast! Wait a moment before you say more."))


def table_of(caller: Caller) -> Table:
    table = caller.table
    assert table is not None
    return table


def match_of(caller: Caller) -> Match:
    match = table_of(caller).shown_match
    assert match is not None
    return match
