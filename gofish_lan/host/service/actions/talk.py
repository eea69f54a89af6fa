"""These actions are for chat, and for muting somebody."""

from gofish_lan.common.messages import Text
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import PHRASES
from gofish_lan.host.api.snapshots import Neighbour
from gofish_lan.host.service.actions.common import (
    guard_own_code,
    limit_speech,
    other_player,
    perform,
)
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.chat import checked_words

_MOST_MUTED = 100


@perform.register
def _say(command: c.Say, session: SessionState) -> None:
    guard_own_code(session, command.words)
    me, moderator = session.me, session.host.moderator
    words = checked_words(command.words, session.host.runtime.settings.chat, session.language)
    # A ready-made phrase is a message, and needs no filter.
    if isinstance(words, str):
        moderator.check(me, words, "chat")
        moderator.check(me, moderator.with_recent_letters(me, words), "chat")
    _speak(session, words)


@perform.register
def _say_phrase(command: c.SayPhrase, session: SessionState) -> None:
    _speak(session, PHRASES[command.index])


@perform.register
def _list_neighbours(command: c.ListNeighbours, session: SessionState) -> tuple[Neighbour, ...]:
    me, table, players = session.me, session.table, session.host.roster.players
    near = [line.speaker for line in reversed((table or session.host.lobby).chat.heard_by(me))]
    near += table.members if table else []
    near += [players[key] for key in me.has_muted if key in players]
    people = [
        each
        for each in dict.fromkeys(near)
        if each.kind == "person" and each is not me and not each.removed
    ]
    return tuple(Neighbour(each.name, each.id in me.has_muted) for each in people)


@perform.register
def _mute(command: c.Mute, session: SessionState) -> str:
    me, other = session.me, other_player(session, command.name)
    was_muted = other.id in me.has_muted
    kept = tuple(key for key in me.has_muted if key != other.id)
    me.has_muted = (*kept, other.id)[-_MOST_MUTED:] if command.muted else kept
    session.host.roster.store(me)
    # What was said while they were muted stays hidden afterwards.
    if was_muted:
        for chat in session.host.lobby.chats:
            chat.withhold(other, me)
    return other.name


def _speak(session: SessionState, words: Text) -> None:
    """Add words to the chat of the lobby, or of the session's table and the rest of its party."""
    limit_speech(session)
    table = session.table
    session.host.moderator.note(session.me, table.code if table else None, words)
    if table:
        for each in session.host.lobby.party_of(table):
            game = each.shown_game
            game_id, event_count = (game.id, game.view().event_count) if game else (0, 0)
            each.chat.add(session.me, words, game_id, event_count)
            each.changed()
    else:
        session.host.lobby.chat.add(session.me, words)
        session.host.runtime.lobby_news.post()
