"""What each order does."""

from dataclasses import replace
from functools import singledispatch

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.common.wording import counted
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.actions import valid_rules
from gofish_lan.host.host import Host
from gofish_lan.host.league.tournament import Tournament, new_id
from gofish_lan.host.players.admission import REMOVED
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.chat import CHAT_LENGTH
from gofish_lan.host.tables.lobby import checked_code
from gofish_lan.host.tables.seating import IDEAL_TABLE, share_out
from gofish_lan.store import groups

_ERASED = _("The host has erased your name and results.")


@singledispatch
def carry_out(order: object, host: Host) -> str:
    raise NotImplementedError(type(order))


# The room


@carry_out.register
def _seat_everyone(order: o.SeatEveryone, host: Host) -> str:
    waiting = [player for player in host.attendance.people() if not host.lobby.table_of(player)]
    if halt := host.runtime.halt:
        raise Refusal(halt)
    if not waiting:
        raise Refusal("Nobody is in the lobby.")
    if len(waiting) == 1 and not order.with_bots:
        raise Refusal(f"Only {waiting[0].name} is in the lobby. Fill in with bots, or move them.")
    most = host.runtime.settings.rules.most_seats
    parties = share_out(host.runtime.chance.shuffled(waiting), most)
    for party in parties:
        table = host.lobby.open()
        for player in party:
            table.seat(player)
        while len(table.members) < (min(most, IDEAL_TABLE) if order.with_bots else 2):
            table.add_bot(STAND_IN)
        table.deal()
    return f"Seated {counted(len(waiting), 'player')} at {counted(len(parties), 'table')}."


@carry_out.register
def _pause(order: o.Pause, host: Host) -> str:
    host.runtime.switch(replace(host.runtime.switches, paused=order.paused))
    host.refresh_everyone()
    return "All games are paused." if order.paused else "The games go on."


@carry_out.register
def _close_door(order: o.CloseDoor, host: Host) -> str:
    host.runtime.switch(replace(host.runtime.switches, door_closed=order.closed))
    host.refresh_everyone()
    return f"The door is {'closed' if order.closed else 'open'} to newcomers."


@carry_out.register
def _set_chat(order: o.SetChat, host: Host) -> str:
    switches = host.runtime.switches
    host.runtime.switch(replace(switches, chosen=replace(switches.chosen, chat=order.mode)))
    host.refresh_everyone()
    return f"Chat is now: {order.mode}."


@carry_out.register
def _announce(order: o.Announce, host: Host) -> str:
    words, attendance = clean(order.words)[:CHAT_LENGTH], host.attendance
    if not words:
        raise Refusal("Type the announcement first.")
    programs = {each for player, each in attendance.present.items() if player.kind == "program"}
    for presence in attendance.connections - programs:
        presence.tell(_("From the host: {words}", words=words))
    return f"Announced: {words}"


@carry_out.register
def _end_games(order: o.EndGames, host: Host) -> str:
    playing = [table for table in host.lobby.tables.values() if table.playing]
    for table in playing:
        table.stop_game()
    return f"Ended {counted(len(playing), 'game')} by sets."


@carry_out.register
def _start_tournament(order: o.StartTournament, host: Host) -> str:
    key, rules = new_id(host.runtime.clock.wall()), valid_rules(order.rules)
    host.tournaments.start(
        Tournament(key, rules, order.rounds, order.round_seconds, order.break_seconds)
    )
    return "The tournament has begun."


@carry_out.register
def _end_tournament(order: o.EndTournament, host: Host) -> str:
    host.tournaments.end_early()
    return "This round is the last."


@carry_out.register
def _erase_everything(order: o.EraseEverything, host: Host) -> str:
    host.tournaments.clear()
    for table in list(host.lobby.tables.values()):
        table.close()
    for player in list(host.attendance.present):
        host.attendance.dismiss(player, _ERASED)
    for player in host.roster.players.values():
        player.removed = True
        host.attendance.forget(player)
    for part in (host.roster, host.marks, host.ladder):
        part.clear()
    host.attendance.review_prompts()
    host.runtime.writer.save(groups.empty(host.runtime.group.id))
    del host.runtime.seasons[:-1]
    host.runtime.writer.scrub()
    host.runtime.post_news()
    return "Every player, game and result has been erased."


# Groups


@carry_out.register
def _switch_group(order: o.SwitchGroup, host: Host) -> str:
    name = groups.checked_name(order.name)
    known = groups.named(host.runtime.database, name)
    if known and known.id == host.runtime.group.id:
        raise Refusal(f"{known.name} is the group in use.")
    if host.runtime.writer.trouble:
        raise Refusal("Groups cannot be switched while the host cannot save.")
    host.switch_group(name)
    return f"The group is now {known.name}." if known else f"The group {name} is new and empty."


@carry_out.register
def _delete_group(order: o.DeleteGroup, host: Host) -> str:
    group = groups.named(host.runtime.database, groups.checked_name(order.name))
    if group is None:
        raise Refusal("There is no such group.")
    if group.id == host.runtime.group.id:
        raise Refusal(f"{group.name} is the group in use. Switch to another one first.")
    host.runtime.writer.save(groups.delete(group.id), then=host.runtime.post_news)
    host.runtime.writer.scrub()
    return f"The group {group.name} has been erased, with all its players and games."


@carry_out.register
def _start_season(order: o.StartSeason, host: Host) -> str:
    if not len(host.ladder):
        raise Refusal("This season's ladder is still empty.")
    host.start_season()
    return f"Season {len(host.runtime.seasons) + 1} has begun, with a fresh ladder."


@carry_out.register
def _set_newcomers(order: o.SetNewcomers, host: Host) -> str:
    host.runtime.switch(replace(host.runtime.switches, newcomers=order.policy))
    for presence in host.attendance.connections:
        presence.notify()
    return f"Newcomers: {o.NEWCOMERS[order.policy]}."


# One player


@carry_out.register
def _answer(order: o.Answer, host: Host) -> str:
    request = host.requests.waiting.get(order.request)
    if request is None:
        raise Refusal("They are no longer waiting.")
    if not order.let_in:
        request.answer(False)
        return f"Did not let {request.name} in."
    if request.player and request.player in host.attendance.present:
        carry_out(o.GiveNewCode(request.player.id), host)
    request.answer(True)
    for rival in list(host.requests.waiting.values()):
        if request.player and rival.player is request.player:
            rival.answer(False)
    return f"Let {request.name} in."


@carry_out.register
def _give_new_code(order: o.GiveNewCode, host: Host) -> str:
    player = _player(host, order.player)
    # Whoever is connected may be the thief, and must not be shown the new code.
    host.attendance.dismiss(player, _("The host has replaced your rejoin code. Ask them for it."))
    host.admission.replace_code(player, still_trusted=None)
    return f"{player.name} has a new rejoin code. The old one no longer works."


@carry_out.register
def _move(order: o.MovePlayer, host: Host) -> str:
    player, typed = _player(host, order.player), order.code.strip()
    code, table = checked_code(typed) if typed else None, host.lobby.table_of(player)
    if player.removed:
        raise Refusal(f"{player.name} has been removed.")
    if (table.code if table else None) == code:
        raise Refusal(f"{player.name} is already there.")
    if code:
        host.lobby.join(player, code)
        host.attendance.tell(player, _("The host moved you to table {code}.", code=code))
        return f"Moved {player.name} to table {code}."
    host.lobby.release(player)
    host.attendance.tell(player, _("The host moved you to the lobby."))
    return f"Moved {player.name} to the lobby."


@carry_out.register
def _rename(order: o.RenamePlayer, host: Host) -> str:
    player = _player(host, order.player)
    before = player.name
    host.rename(player, order.name)
    host.attendance.tell(player, _("The host changed your name to {name}.", name=player.name))
    return f"{before} is now {player.name}."


@carry_out.register
def _mute(order: o.MutePlayer, host: Host) -> str:
    player = _player(host, order.player)
    player.muted = order.muted
    host.roster.store(player)
    host.refresh_everyone()
    notice = _("The host has muted you.") if order.muted else _("You may chat again.")
    host.attendance.tell(player, notice)
    return f"{player.name} is {'muted' if order.muted else 'no longer muted'}."


@carry_out.register
def _show_code(order: o.ShowCode, host: Host) -> str:
    player = _player(host, order.player)
    return f"Rejoin code: {player.code}. Whoever types it becomes {player.name}."


@carry_out.register
def _remove(order: o.RemovePlayer, host: Host) -> str:
    player = _player(host, order.player)
    barred = host.admission.remove(player)
    host.ladder.relist(player)
    host.attendance.review_prompts()
    _send_away(host, player, REMOVED)
    advice = "" if barred else " Others share their login: close the door to keep them out."
    return f"Removed {player.name}.{advice}"


@carry_out.register
def _readmit(order: o.Readmit, host: Host) -> str:
    player = _player(host, order.player)
    host.admission.readmit(player)
    host.ladder.relist(player)
    host.runtime.post_news()
    return f"{player.name} may come back in."


@carry_out.register
def _erase(order: o.ErasePlayer, host: Host) -> str:
    player = _player(host, order.player)
    _send_away(host, player, _ERASED)
    host.roster.erase(player)
    host.refresh_everyone()
    return "The player has been erased."


def _player(host: Host, key: str) -> Player:
    if key not in host.roster.players:
        raise Refusal("That player has been erased.")
    return host.roster.players[key]


def _send_away(host: Host, player: Player, farewell: Message) -> None:
    host.lobby.unseat(player)
    host.attendance.dismiss(player, farewell)
    host.runtime.post_news()
