"""Chat, and muting."""

from gofish_lan.common.messages import Text
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import PHRASES
from gofish_lan.host.api.snapshots import Neighbour
from gofish_lan.host.service.actions.common import (
    guard_own_code,
    other_player,
    perform,
    take_breath,
)
from gofish_lan.host.service.session_state import Caller
from gofish_lan.host.tables.chat import checked_words

_MOST_IGNORED = 100


@perform.register
def _say(command: c.Say, caller: Caller) -> None:
    guard_own_code(caller, command.words)
    me, moderator = caller.me, caller.host.moderator
    words = checked_words(command.words, caller.host.runtime.settings.chat, caller.language)
    if isinstance(words, str):
        moderator.check(me, words, "chat")
        moderator.check(me, moderator.spelled_out(me, words), "chat")
    _speak(caller, words)


@perform.register
def _say_phrase(command: c.SayPhrase, caller: Caller) -> None:
    _speak(caller, PHRASES[command.index])


@perform.register
def _list_neighbours(command: c.ListNeighbours, caller: Caller) -> tuple[Neighbour, ...]:
    me, table, players = caller.me, caller.table, caller.host.roster.players
    near = [line.speaker for line in reversed((table or caller.host.lobby).chat.heard_by(me))]
    near += table.members if table else []
    near += [players[key] for key in me.ignores if key in players]
    people = [
        each
        for each in dict.fromkeys(near)
        if each.kind == "person" and each is not me and not each.removed
    ]
    return tuple(Neighbour(each.name, each.id in me.ignores) for each in people)


@perform.register
def _mute(command: c.Mute, caller: Caller) -> str:
    me, other = caller.me, other_player(caller, command.name)
    kept = tuple(key for key in me.ignores if key != other.id)
    me.ignores = (*kept, other.id)[-_MOST_IGNORED:] if command.muted else kept
    caller.host.roster.store(me)
    return other.name


def _speak(caller: Caller, words: Text) -> None:
    take_breath(caller)
    table = caller.table
    caller.host.moderator.note(caller.me, table.code if table else None, words)
    if table:
        match = table.shown_match
        after = (match.id, match.view().event_count) if match else (0, 0)
        table.chat.add(caller.me, words, *after)
        table.changed()
    else:
        caller.host.lobby.chat.add(caller.me, words)
        caller.host.runtime.lobby_news.post()
