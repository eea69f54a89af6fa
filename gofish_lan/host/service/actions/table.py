"""Before a game, and after it."""

from dataclasses import replace

from gofish_lan.bots.levels import level_named
from gofish_lan.coach.review import Review, review
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, unknown
from gofish_lan.engine.view import WATCHER
from gofish_lan.host.api import commands as c
from gofish_lan.host.service.actions.common import match_of, perform, table_of, valid_rules
from gofish_lan.host.service.session_state import Caller
from gofish_lan.host.tables.birthdays import parse_birthday


@perform.register
def _add_bot(command: c.AddBot, caller: Caller) -> None:
    table_of(caller).add_bot(level_named(command.level or caller.level))


@perform.register
def _remove_bot(command: c.RemoveBot, caller: Caller) -> None:
    table = table_of(caller)
    bots = [each for each in table.members if each.kind == "bot" and command.id in (None, each.id)]
    if not bots:
        raise Refusal(_("There is no bot to remove."))
    table.unseat(bots[-1])


@perform.register
def _configure(command: c.Configure, caller: Caller) -> None:
    table, dealer = table_of(caller), command.first_dealer
    if dealer not in (None, "random", "birthday", *(player.id for player in table.members)):
        raise unknown(_("Unknown dealer: {given}."), dealer, ["random", "birthday"])
    changes = {name: value for name, value in vars(command).items() if value is not None}
    if command.deck is not None:
        changes["deck"] = caller.host.runtime.shelf.named(command.deck)
    settings = replace(table.settings, **changes)
    if command.slow:
        settings = replace(settings, turn_seconds=0)
    elif command.turn_seconds:
        settings = replace(settings, slow=False)
    settings = replace(settings, rules=valid_rules(settings.rules))
    caller.host.lobby.configure(table, settings, dealer is not None)


@perform.register
def _give_birthday(command: c.GiveBirthday, caller: Caller) -> None:
    table = table_of(caller)
    table.members[caller.me].birthday = parse_birthday(command.typed, caller.language)
    table.changed()


@perform.register
def _deal(command: c.Deal, caller: Caller) -> None:
    table_of(caller).deal()


@perform.register
def _play_again(command: c.PlayAgain, caller: Caller) -> None:
    table = table_of(caller)
    member, timer = table.members[caller.me], caller.host.lobby.timers[table]
    hurries = member.ready and caller.me.kind == "person"
    member.ready = True
    table.changed()
    if hurries or (timer.deals_by_itself and not caller.host.runtime.halt):
        timer.deal_or_wait()


@perform.register
def _reopen(command: c.Reopen, caller: Caller) -> None:
    table_of(caller).reopen()


@perform.register
def _get_review(command: c.GetReview, caller: Caller) -> Review:
    match, player = match_of(caller), caller.player
    me = match.seats.index(player) if player in match.seats else WATCHER
    return review(match.record(), match.names, me, match.deck)
