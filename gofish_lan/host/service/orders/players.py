"""Carry out the orders that are about single players."""

import logging

from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.wording import counted
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.table_codes import checked_code
from gofish_lan.host.events.lesson import LessonSeating
from gofish_lan.host.host import Host
from gofish_lan.host.players.admission import MAY_CHAT, REMOVED
from gofish_lan.host.players.names import squeezed
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.orders.common import ERASED, carry_out, check_can_save, hide_code
from gofish_lan.store import games

log = logging.getLogger(__name__)


@carry_out.register
def _answer(order: o.Answer, host: Host) -> str:
    request = host.requests.waiting.get(order.request)
    if request is None:
        raise Refusal("They are no longer waiting.")
    wish, player = request.wish, request.wish.player
    who = wish.name or "the watcher"
    if not order.let_in:
        request.answer(False)
        return f"Did not let {who} in."
    if player and (player.removed or player.id not in host.roster.players):
        raise Refusal("That player has been removed. Let them back in from their own menu first.")
    if player and player in host.attendance.present:
        # Whoever is playing under that name is then somebody else, and may know the code.
        carry_out(o.GiveNewCode(player.id), host)
    request.answer(True)
    for rival in list(host.requests.waiting.values()):
        if player and rival.wish.player is player:
            rival.answer(False)
    return "Asked them for their whole name." if wish.kind == "namesake" else f"Let {who} in."


@carry_out.register
def _give_new_code(order: o.GiveNewCode, host: Host) -> str:
    player = _player(host, order.player)
    check_can_save(host)
    # Whoever is connected may be the thief, and must not be shown the new code.
    host.attendance.dismiss(player, _("The host has replaced your rejoin code. Ask them for it."))
    host.admission.replace_code(player, still_trusted=None)
    return f"{player.name} has a new rejoin code. The old one no longer works."


@carry_out.register
def _move(order: o.MovePlayer, host: Host) -> str:
    player = _player(host, order.player)
    typed = order.code.strip()
    code = checked_code(typed) if typed else None
    table = host.lobby.table_of(player)
    if player.removed:
        raise Refusal(f"{player.name} has been removed.")
    if (table.code if table else None) == code:
        raise Refusal(f"{player.name} is already there.")
    if (lesson := host.events.lesson) and player.kind == "person":
        return _move_in_lesson(host, lesson, player, code)
    if code:
        code = host.lobby.join(player, code).code
        host.attendance.tell(player, _("The host moved you to table {code}.", code=code))
        return f"Moved {player.name} to table {code}."
    host.lobby.release(player)
    host.attendance.tell(player, _("The host moved you to the lobby."))
    return f"Moved {player.name} to the lobby."


def _move_in_lesson(host: Host, lesson: LessonSeating, player: Player, code: str | None) -> str:
    table = host.lobby.find(code) if code else None
    if code and not (table and table.mode.is_hosted and len(table.members) < MAX_PLAYERS):
        raise Refusal("During a lesson, choose one of its tables that has a free seat.")
    player.sits_out = table is None
    host.roster.store(player)
    if table is None:
        host.lobby.release(player)
        host.attendance.tell(player, _("The host moved you to the lobby."))
        return f"{player.name} sits the lesson out, until you move them to a table."
    lesson.seat_at(player, table)
    return f"Moved {player.name} to table {table.code}."


@carry_out.register
def _give_own_list(order: o.GiveOwnList, host: Host) -> str:
    players = [_player(host, key) for key in order.players]
    name = None if order.deck is None else host.runtime.shelf.named(order.deck).name
    if name and not host.runtime.shelf.to_practise(name):
        raise Refusal(f"There is nothing to practise in {name}.")
    if not players:
        raise Refusal("Choose at least one pupil first.")
    for player in players:
        player.own_list = name
        host.roster.store(player)
    host.runtime.progress.post()
    given = f"{name} as their own list" if name else "the class's list again"
    return f"Gave {counted(len(players), 'pupil')} {given}."


@carry_out.register
def _rename(order: o.RenamePlayer, host: Host) -> str:
    player = _player(host, order.player)
    before = player.name
    host.rename(player, order.name)
    player.name_locked = True
    host.roster.store(player)
    host.journal.forget(before)
    host.moderator.take_away(before)
    host.moderator.flags.pop(player, None)
    host.refresh_everyone()
    log.info("The console has given a player the name %s.", player.public_name)
    host.attendance.tell(player, _("The host changed your name to {name}.", name=player.name))
    return f"The name is now {player.name}. Only you can change it."


@carry_out.register
def _give_made_up_name(order: o.GiveMadeUpName, host: Host) -> str:
    return carry_out(o.RenamePlayer(order.player, host.admission.made_up_name()), host)


@carry_out.register
def _mute(order: o.MutePlayer, host: Host) -> str:
    player = _player(host, order.player)
    player.muted = order.muted
    player.held_for = None
    followed = host.admission.follow(player)
    advice = _restrain(host, player, followed) if order.muted else ""
    host.refresh_everyone()
    host.attendance.tell(player, _("The host has muted you.") if order.muted else MAY_CHAT)
    return f"{player.public_name} is {'muted' if order.muted else 'no longer muted'}.{advice}"


@carry_out.register
def _let_bot_play(order: o.LetBotPlay, host: Host) -> str:
    player = _player(host, order.player)
    table = host.lobby.table_of(player)
    if not (table and table.seats.is_dealt_in(player)):
        raise Refusal(f"{player.public_name} is not in a game.")
    if table.seats.bench(player):
        return f"A bot plays for {player.name}, for the rest of this game."
    return f"A bot plays for {player.name}, until they press a key. A second time, it stays."


@carry_out.register
def _hide_table_code(order: o.HideTableCode, host: Host) -> str:
    table = host.lobby.tables.get(order.code)
    if table is None:
        raise Refusal("That table has closed.")
    if not hide_code(host, table):
        raise Refusal("That code was made up by the host already.")
    return f"It now shows as table {table.code}. Its players have been told."


@carry_out.register
def _show_code(order: o.ShowCode, host: Host) -> str:
    player = _player(host, order.player)
    return f"Rejoin code: {player.code}. Whoever types it becomes {player.name}."


@carry_out.register
def _remove(order: o.RemovePlayer, host: Host) -> str:
    player = _player(host, order.player)
    player.removed = True
    host.moderator.take_away(player.name)
    advice = _restrain(host, player, host.admission.follow(player))
    host.ladder.relist(player)
    host.attendance.review_prompts()
    _send_away(host, player, REMOVED)
    return f"Removed, and their name is hidden.{advice}"


@carry_out.register
def _readmit(order: o.Readmit, host: Host) -> str:
    player = _player(host, order.player)
    player.removed = False
    host.admission.follow(player)
    host.ladder.relist(player)
    host.refresh_everyone()
    return f"{player.name} may come back in."


@carry_out.register
def _erase(order: o.ErasePlayer, host: Host) -> str:
    player = _player(host, order.player)
    check_can_save(host)
    _erase_table_codes(host, player)
    _send_away(host, player, ERASED)
    host.roster.erase(player)
    host.refresh_everyone()
    return "The player has been erased."


def _player(host: Host, key: str) -> Player:
    if key not in host.roster.players:
        raise Refusal("That player has been erased.")
    return host.roster.players[key]


def _restrain(host: Host, player: Player, followed: bool) -> str:
    """Take a muted or removed player's words off the screens.

    Return what the teacher should know of the ways round a mute or a removal.
    """
    host.moderator.flags.pop(player, None)
    host.advice.may_slip_back = True
    host.lobby.drop_chat(lambda line: line.speaker is player)
    for table in [each for each in host.lobby.tables.values() if each.named_by is player]:
        hide_code(host, table)
    if followed:
        return " A new name on their device cannot chat until you allow it."
    return " Others share their login, so nothing tells them from a newcomer."


def _erase_table_codes(host: Host, player: Player) -> None:
    """Erase the table codes that hold the player's name, or that they chose."""
    names = f"{player.name} {player.full_name or ''}".split()
    words = {squeezed(name).upper() for name in (player.name, *names)} - {""}

    def names_them(code: str) -> bool:
        return any(word == code or (len(word) > 2 and word in code) for word in words)

    runtime = host.runtime
    codes = set(filter(names_them, games.table_codes(runtime.database, runtime.group.id)))
    for table in list(host.lobby.tables.values()):
        code = table.code
        if (table.named_by is player or names_them(code)) and hide_code(host, table):
            codes.add(code)
    runtime.writer.save(*(games.erase_table_code(runtime.group.id, code) for code in codes))


def _send_away(host: Host, player: Player, farewell: Message) -> None:
    host.lobby.unseat(player)
    host.lobby.drop_chat(lambda line: line.speaker is player)
    host.attendance.dismiss(player, farewell)
    host.moderator.forget(player)
    host.journal.forget(player.name)
    host.refresh_everyone()
