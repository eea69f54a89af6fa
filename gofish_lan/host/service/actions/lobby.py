"""These actions find a table, or look something up away from one."""

from dataclasses import replace
from itertools import cycle, islice

from gofish_lan.bots.levels import level_named
from gofish_lan.coach.review import Review, review
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import PLAYING_CARDS
from gofish_lan.engine.moves import Pass
from gofish_lan.engine.record import Record
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import History, Listing, People, Person, Standings
from gofish_lan.host.api.table_codes import checked_code
from gofish_lan.host.players.player import Player
from gofish_lan.host.service import lists
from gofish_lan.host.service.actions.common import (
    Pending,
    game_of,
    guard_own_code,
    limit_speech,
    other_player,
    perform,
    table_of,
    valid_rules,
)
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.lobby import NO_WATCHING, is_closed_to_watchers
from gofish_lan.host.tables.space import add_bot, check_room
from gofish_lan.host.tables.table import State, Table
from gofish_lan.store import games, history
from gofish_lan.values.results import Winners

SOLO_BOTS = 2
_MOST_PEOPLE = 300


@perform.register
def _join(command: c.Join, session: SessionState) -> None:
    guard_own_code(session, command.code or "")
    session.join(None if command.code is None else checked_code(command.code))


@perform.register
def _join_as_program(command: c.JoinAsProgram, session: SessionState) -> None:
    lobby, rules = session.host.lobby, valid_rules(command.rules)
    rules.check_deal(command.players)
    settings = replace(lobby.default_settings(), rules=rules, deals_at=command.players)
    # A program gets the rules that it asked for, which another deck might cut down.
    settings = replace(settings, deck=PLAYING_CARDS)
    code = None if command.code is None else checked_code(command.code)
    levels = [level_named(name) for name in command.against]
    if levels and not lobby.would_open(session.me, code):
        raise Refusal(f"Table {code} is taken, and --against needs a new one. Leave out --table.")
    table = session.join(code, replace(settings, private=code is None))
    for level in islice(cycle(levels), command.players - 1):
        add_bot(table, level, session.language)


@perform.register
def _resume_as_program(command: c.ResumeAsProgram, session: SessionState) -> Pending:
    return session.sign_in.resume_program(command.code)


@perform.register
def _get_record(command: c.GetRecord, session: SessionState) -> Record:
    return game_of(session).record()


@perform.register
def _enter_tournament(command: c.EnterTournament, session: SessionState) -> None:
    session.host.events.programs.add(session.me)


@perform.register
def _play_solo(command: c.PlaySolo, session: SessionState) -> None:
    lobby, level = session.host.lobby, level_named(command.level or session.level)
    settings = replace(lobby.default_settings(), memory_aid="hints")
    # The short codes are left for tables at which friends meet.
    table = session.join(lobby.free_code(long=True), settings)
    rules = table.settings.dealt_rules
    seats = rules.seats_for(min(SOLO_BOTS + 1, rules.most_seats))
    bots = [add_bot(table, level, session.language) for _seat in range(seats - 1)]
    # The last bot deals, so the first ask is the player's.
    table.configure(replace(table.settings, first_dealer=bots[-1].id))
    table.deal()


@perform.register
def _watch(command: c.Watch, session: SessionState) -> None:
    lobby, player = session.host.lobby, session.player
    code = _any_game(session) if command.code is None else checked_code(command.code)
    table = lobby.find(code, player)
    if player and table and (player in table.members or _is_due_at_final(player, table)):
        lobby.seat(player, table)
        return
    if table and is_closed_to_watchers(table):
        raise Refusal(NO_WATCHING.filled(code=table.code))
    if player:
        lobby.release(player)
    lobby.watch(session.handle, code)
    if player and table:
        lobby.last_watched[player] = table
    if table is None:
        session.handle.tell(
            _("There is no table {code} yet. It will show here once it opens.", code=code)
        )


@perform.register
def _ask_for_seat(command: c.AskForSeat, session: SessionState) -> None:
    lobby = session.host.lobby
    table = lobby.find(checked_code(command.code), session.me) if command.code else session.table
    if table is None:
        raise Refusal(_("There is no such table to wait at."))
    lobby.seat(session.me, table, may_wait=True)
    lobby.answer(session.me, table, plays=True)


@perform.register
def _leave(command: c.Leave, session: SessionState) -> None:
    host = session.host
    if session.table is None and host.events.latest:
        session.podium_seen = host.events.latest.id
    host.lobby.watchers.pop(session.handle, None)
    if session.player:
        host.lobby.last_watched.pop(session.player, None)
    if table := host.lobby.table_of(session.player):
        if (table.seats.is_dealt_in(session.me) or table.challenged) and table.settings.slow:
            table.seats.step(session.me, out=True)
        else:
            _give_up(session, table)


@perform.register
def _resign(command: c.Resign, session: SessionState) -> None:
    _give_up(session, table_of(session))


@perform.register
def _list_people(command: c.ListPeople, session: SessionState) -> People:
    return lists.people(session.host, session.me, _MOST_PEOPLE)


@perform.register
def _invite(command: c.Invite, session: SessionState) -> Person:
    host = session.host
    me = session.me
    guest = other_player(session, command.name)
    table = host.lobby.table_of(me)
    if guest.kind != "person" or host.attendance.is_away(guest):
        raise Refusal(_("{name} is not online.", name=guest.name))
    if table and guest in table.members:
        raise Refusal(_("{name} already has a seat at this table.", name=guest.name))
    if table:
        check_room(table)
    if me.id in guest.has_muted:
        raise Refusal(_("{name} is not taking invitations just now.", name=guest.name))
    limit_speech(session)
    host.lobby.invitations.add(guest, me, table or session.join(None))
    host.attendance.notify(guest)
    is_free = _may_leave_for_invitation(guest, host.lobby.table_of(guest))
    return Person(guest.name, playing=not is_free, creature=guest.creature)


@perform.register
def _accept_invitation(command: c.AcceptInvitation, session: SessionState) -> None:
    lobby = session.host.lobby
    tables = (each.table for each in lobby.invitations.of(session.me))
    table = next((each for each in tables if command.code in (None, each.code)), None)
    if table is None:
        raise Refusal(_("No invitation is open."))
    lobby.seat(session.me, table)
    lobby.invitations.drop(session.me, table)


@perform.register
def _get_history(command: c.GetHistory, session: SessionState) -> History:
    return lists.history_of(session.host, session.me, command.first)


@perform.register
def _review_past(command: c.ReviewPast, session: SessionState) -> Review:
    database, me = session.host.runtime.database, session.me
    if not history.has_finished(database, me.id, command.game):
        raise Refusal(_("You have finished no such game."))
    row = games.load(database, command.game)
    names = history.names(database, row.id)
    seat, in_lesson = row.players.index(me.id), bool(row.round and row.round.kind == "lesson")
    is_discreet = in_lesson or any(type(move) is Pass for move in row.record.moves)
    return review(row.record, names, seat, row.deck, row.forced, is_discreet)


@perform.register
def _sit_out(command: c.SitOut, session: SessionState) -> None:
    session.me.sits_out = command.sits_out
    session.host.roster.store(session.me)
    session.host.runtime.progress.post()


@perform.register
def _list_tables(command: c.ListTables, session: SessionState) -> tuple[Listing, ...]:
    return lists.listings(session.host, session.player)


@perform.register
def _list_standings(command: c.ListStandings, session: SessionState) -> Standings:
    if command.board == "ladder" and not session.host.runtime.has_ladder:
        raise Refusal(_("This class has no ladder. Its teacher has not turned one on."))
    if command.board == "tournament" and session.host.events.latest is None:
        raise Refusal(_("There has been no tournament."))
    would_spoil = command.board == "tournament" and lists.podium_is_next(session.host)
    if would_spoil and not session.sees_private:
        return lists.withheld(session.host)
    return lists.standings(
        session.host, command.board, command.first, session.player, command.season
    )


@perform.register
def _list_winners(command: c.ListWinners, session: SessionState) -> tuple[Winners, ...]:
    return lists.winners(session.host)


def _give_up(session: SessionState, table: Table) -> None:
    """Give up the session's seat, and tell the player what that costs and how to come back."""
    me, tell = session.me, session.handle.tell
    comes_last = table.game and table.game.is_among_people and table.seats.is_dealt_in(me)
    has_wins = table.is_in_mid_match(me) and me.id in table.match.wins
    table.give_up(me)
    if comes_last:
        tell(_("You gave up your seat, which counts as last place."))
    if table.playing and table.seats.is_kept_for(me):
        tell(_("Join {code} again to take your seat back.", code=table.code))
    elif has_wins:
        tell(_("Your wins are kept. Join {code} again to go on with the match.", code=table.code))


def _is_due_at_final(player: Player, table: Table) -> bool:
    return table.is_finalist(player) and table.state is State.WAITING


def _any_game(session: SessionState) -> str:
    """Return the code of a public game that is being played, an event's if there is one."""
    tables = session.host.lobby.tables.values()
    games = [x for x in tables if x.playing and x.seats.attended and not x.settings.private]
    if not games:
        raise Refusal(_("No game is being played just now."))
    hosted = [table for table in games if table.mode.is_hosted]
    return session.host.runtime.chance.random.choice(hosted or games).code


def _may_leave_for_invitation(guest: Player, table: Table | None) -> bool:
    if table is None or table.settings.slow or not table.seats.is_dealt_in(guest):
        return True
    return table.seats.has_only_bots_beside(guest) and not table.mode.is_hosted
