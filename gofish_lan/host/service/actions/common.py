"""This module holds the dispatcher of commands, and what the actions of several stages share."""

from collections.abc import Coroutine
from functools import singledispatch

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import Rules
from gofish_lan.host.players.codes import gives_away
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.table import Table

Pending = Coroutine[None, None, None] | None
"""An action that has to wait returns the rest of its work as a coroutine."""


@singledispatch
def perform(command: object, session: SessionState) -> object:
    """Run the action that is registered for this kind of command, and return its answer."""
    raise NotImplementedError(type(command))


def valid_rules(rules: Rules) -> Rules:
    """Return the rules, or refuse them. A `Rules` can be made with any values at all."""
    return Rules().with_options(rules.options())


def other_player(session: SessionState, name: str) -> Player:
    other = session.host.roster.named(name[:100])
    if other is None or other is session.me:
        raise Refusal(_("Nobody else is called {given}.", given=excerpt(name)))
    return other


def guard_own_code(session: SessionState, typed: str) -> None:
    """Refuse a text that would show others the player's rejoin code."""
    if gives_away(typed[:1000], session.me.code):
        raise Refusal(_("That is your rejoin code. Keep it to yourself!"))


def limit_speech(session: SessionState) -> None:
    """Count one thing said to others, and refuse it if the player says too much too fast."""
    if not (session.host.runtime.settings.alone or session.speech.spend()):
        raise Refusal(_("Not so fast! Wait a moment before you say more."))


def table_of(session: SessionState) -> Table:
    """Return the session's table, for a command whose permissions make sure that it has one."""
    table = session.table
    assert table is not None
    return table


def game_of(session: SessionState) -> LiveGame:
    """Return the session's game, for a command whose permissions make sure that it has one."""
    game = table_of(session).shown_game
    assert game is not None
    return game
