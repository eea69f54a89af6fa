"""These actions are used at a table before a game, and after it."""

from dataclasses import replace

from gofish_lan.bots.levels import level_named
from gofish_lan.coach.review import Review, review
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import NeedsYes
from gofish_lan.host.service.actions.common import (
    game_of,
    other_player,
    perform,
    table_of,
    valid_rules,
)
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.birthdays import parse_birthday
from gofish_lan.host.tables.space import add_bot, check_room
from gofish_lan.host.tables.table import State


@perform.register
def _add_bot(command: c.AddBot, session: SessionState) -> None:
    table, level = table_of(session), level_named(command.level or session.level)
    check_room(table)
    add_bot(table, level, session.language)


@perform.register
def _remove_bot(command: c.RemoveBot, session: SessionState) -> None:
    table = table_of(session)
    bots = [each for each in table.members if each.kind == "bot" and command.id in (None, each.id)]
    if not bots:
        raise Refusal(_("There is no bot to remove."))
    table.unseat(bots[-1])


@perform.register
def _swap_sides(command: c.SwapSides, session: SessionState) -> None:
    table, typed = table_of(session), command.name
    named = (each for each in table.lineup if typed and each.name.casefold() == typed.casefold())
    other = next(named, None)
    if typed and other is None:
        raise Refusal(_("{name} is not on the other side.", name=excerpt(typed)))
    table.swap_sides(session.me, other)
    if other and other.kind == "person":
        line = _("{name} has swapped sides with you.", name=session.me.name)
        session.host.attendance.tell(other, line)


@perform.register
def _put_out(command: c.PutOut, session: SessionState) -> None:
    table, other = table_of(session), other_player(session, command.name)
    if other not in table.members:
        raise Refusal(_("{name} is not at this table.", name=other.name))
    table.unseat(other)
    session.host.lobby.invitations.drop(other, table)
    session.host.lobby.hide_code(table)
    line = _("{name} has asked you to leave the table.", name=session.me.name)
    session.host.attendance.tell(other, line)


@perform.register
def _configure(command: c.Configure, session: SessionState) -> None:
    table, dealer = table_of(session), command.first_dealer
    if dealer not in (None, "random", "birthday", *(player.id for player in table.members)):
        raise unknown(_("Unknown dealer: {given}."), dealer, ["random", "birthday"])
    changes = {name: value for name, value in vars(command).items() if value is not None}
    may_restart = changes.pop("restarts_match")
    restarts = table.would_restart_match(command.wins_needed or 0)
    if restarts and not may_restart:
        raise NeedsYes(
            _("Somebody has that many wins already."),
            _("Start a new match?"),
            _("Do you want to wipe the score, and start a new match?"),
            replace(command, restarts_match=True),
        )
    if command.deck is not None:
        changes["deck"] = session.host.runtime.shelf.named(command.deck)
    settings = replace(table.settings, **changes)
    if command.slow:
        settings = replace(settings, turn_seconds=0)
    elif command.turn_seconds:
        settings = replace(settings, slow=False)
    settings = replace(settings, rules=valid_rules(settings.rules))
    session.host.lobby.configure(table, settings, dealer_afresh=dealer is not None)
    if restarts:
        line = _("{name} has wiped the score and started a new match.", name=session.me.name)
        for player in table.seats.people:
            session.host.attendance.tell(player, line)


@perform.register
def _give_birthday(command: c.GiveBirthday, session: SessionState) -> None:
    table_of(session).seats.give_birthday(
        session.me, parse_birthday(command.typed, session.language)
    )


@perform.register
def _deal(command: c.Deal, session: SessionState) -> None:
    if table_of(session).state is State.OVER:
        session.host.lobby.answer(session.me, table_of(session), plays=True)
    else:
        table_of(session).deal()


@perform.register
def _play_again(command: c.PlayAgain, session: SessionState) -> None:
    session.host.lobby.answer(session.me, table_of(session), plays=True)


@perform.register
def _start_without_them(command: c.StartWithoutThem, session: SessionState) -> None:
    table = table_of(session)
    if len(table.next_players) < MIN_PLAYERS:
        raise Refusal(_("Nobody else has said yes yet."))
    table.deal()


@perform.register
def _skip_next_game(command: c.SkipNextGame, session: SessionState) -> None:
    session.host.lobby.answer(session.me, table_of(session), plays=False)


@perform.register
def _split(command: c.Split, session: SessionState) -> None:
    session.host.lobby.split(table_of(session))


@perform.register
def _call_final(command: c.CallFinal, session: SessionState) -> None:
    session.host.lobby.call_final(session.me, table_of(session))


@perform.register
def _reopen(command: c.Reopen, session: SessionState) -> None:
    table, me = table_of(session), session.me
    unasked = [player for player in table.seats.people if not table.members[player].answer]
    table.reopen()
    line = _("{name} is changing the rules. You are in the next game, unless you sit out.")
    for player in set(unasked) - {me}:
        session.host.attendance.tell(player, line.filled(name=me.name))


@perform.register
def _get_review(command: c.GetReview, session: SessionState) -> Review:
    game, player = game_of(session), session.player
    me = game.seats.index(player) if player in game.seats else WATCHER
    return review(game.record(), game.names, me, game.deck, game.forced, game.practises)
