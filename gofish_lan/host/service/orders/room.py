"""Carry out the orders that are about the room or a group."""

from dataclasses import replace
from itertools import chain

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.common.wording import counted
from gofish_lan.decks.deck import Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import MIN_PLAYERS, Rules
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.limits import CHAT_LENGTH
from gofish_lan.host.events.event import Event, new_id
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.service import concerns
from gofish_lan.host.service.actions import valid_rules
from gofish_lan.host.service.orders.common import ERASED, carry_out, check_can_save, hide_code
from gofish_lan.host.tables.chat import Chat
from gofish_lan.host.tables.sharing_out import IDEAL_TABLE, share_out
from gofish_lan.host.tables.space import add_bot
from gofish_lan.host.tables.table import State, Table
from gofish_lan.practice.dealing import narrowed
from gofish_lan.practice.hardest import LESSON_SUFFIX
from gofish_lan.store import groups
from gofish_lan.values.group_settings import Choices

_ANNOUNCEMENT_SECONDS = 30
_CHAT_MODES = {
    "free": "Players may now type anything in the chat.",
    "phrases": "Players may now say only the ready-made phrases.",
    "off": "Chat is now off.",
}
_SECONDS_BEFORE_PODIUM = 5
_FAMILIES_IN_A_LESSON = 8
_LONGEST_WORD = 40
_MOST_WORDS = 500


# The room


@carry_out.register
def _seat_everyone(order: o.SeatEveryone, host: Host) -> str:
    waiting = [player for player in host.attendance.people() if _is_free_to_seat(host, player)]
    if halt := host.runtime.halt:
        raise Refusal(halt)
    ready = [table for table in host.lobby.tables.values() if _is_ready_to_deal(table)]
    if not (waiting or ready):
        raise Refusal("Nobody is in the lobby.")
    if len(waiting) == 1 and not (order.with_bots or ready):
        raise Refusal(f"Only {waiting[0].name} is in the lobby. Fill in with bots, or move them.")
    most = host.lobby.default_settings().dealt_rules.most_seats
    parties = share_out(host.runtime.chance.shuffled(waiting), most) if waiting else []
    fewest = min(most, IDEAL_TABLE) if order.with_bots else MIN_PLAYERS
    for party in parties:
        table = host.lobby.open()
        for player in party:
            host.lobby.seat(player, table)
        while len(table.members) < fewest:
            add_bot(table, STAND_IN, host.runtime.language())
        ready.append(table)
    people = sum(x.kind == "person" for table in ready for x in table.next_players)
    for table in ready:
        host.lobby.timers[table].deal_or_wait()
    return f"Seated {counted(people, 'player')} at {counted(len(ready), 'table')}."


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
    host.runtime.choose(Choices(chat=order.mode))
    host.refresh_everyone()
    return _CHAT_MODES[order.mode]


@carry_out.register
def _set_defaults(order: o.SetDefaults, host: Host) -> str:
    rules = order.rules and valid_rules(order.rules)
    if rules:
        rules.check_deal(rules.seats_for(MIN_PLAYERS))
    deck = order.deck and host.runtime.shelf.named(order.deck).name
    language = order.language and host.runtime.catalogues.checked(order.language)
    host.runtime.choose(
        Choices(
            rules=rules,
            pace=order.pace,
            turn_seconds=order.turn_seconds,
            deck=deck,
            practice=order.practice,
            language=language,
        )
    )
    for player in host.roster.players.values():
        if language and player.preferences.language:
            host.roster.set_preferences(player, replace(player.preferences, language=None))
    host.refresh_everyone()
    return "The pace and the language hold at once. The rest is for new tables."


@carry_out.register
def _list_word(order: o.ListWord, host: Host) -> str:
    word = clean(order.word).lower()
    switches = host.runtime.switches
    moderator = host.moderator
    if not 1 < len(word) <= _LONGEST_WORD:
        raise Refusal(f"Type a word or a phrase of 2 to {_LONGEST_WORD} letters.")
    blocked = [each for each in switches.blocked_words if each != word]
    allowed = [each for each in switches.allowed_words if each != word]
    if len(blocked) + len(allowed) >= _MOST_WORDS:
        raise Refusal(f"The console keeps {_MOST_WORDS} words. Put more in a configuration file.")
    if order.blocked:
        blocked.append(word)
    else:
        allowed.append(word)
    host.runtime.switch(
        replace(switches, blocked_words=tuple(blocked), allowed_words=tuple(allowed))
    )
    moderator.read_words()
    moderator.flags = {
        by: flag
        for by, flag in moderator.flags.items()
        if moderator.rude_word(flag.text, flag.kind, flag.language)
    }
    _apply_filter(host)
    if not host.runtime.settings.filters:
        return "That is noted, but this host was started with --no-filter."
    return f"That word is now {'blocked' if order.blocked else 'allowed'}."


@carry_out.register
def _dismiss(order: o.Dismiss, host: Host) -> str:
    concerns.dismiss(host, order.concern)
    return "Noted."


@carry_out.register
def _show_address(order: o.ShowAddress, host: Host) -> str:
    if order.address is not None and order.address not in host.network.addresses:
        raise Refusal("This machine does not have that address now.")
    host.network.chosen = order.address
    host.network.on_choice()
    host.runtime.progress.post()
    return f"The address is now {order.address}." if order.address else "The host chooses again."


@carry_out.register
def _clear_room(order: o.ClearRoom, host: Host) -> str:
    tables = [table for table in host.lobby.tables.values() if not table.settings.slow]
    games = sum(table.playing and table.seats.attended for table in tables)
    if games and not order.break_off:
        raise o.GamesInTheWay(f"That breaks off {counted(games, 'game')} in progress.")
    host.runtime.switch(replace(host.runtime.switches, paused=False, door_closed=False))
    host.events.put_away()
    for table in tables:
        if table.state is not State.CLOSED:
            table.close()
    _forget_talk(host)
    host.refresh_everyone()
    done = f"The door is open. Cleared {counted(len(tables), 'table')}"
    if games:
        done += f", and broke off {counted(games, 'game')}"
    if slow := len(host.lobby.tables):
        done += f". Kept {counted(slow, 'slow table')}"
    return f"{done}."


@carry_out.register
def _sign_everyone_out(order: o.SignEveryoneOut, host: Host) -> str:
    people = len(host.attendance.people())
    host.admission.sign_everyone_out()
    host.requests.clear()
    for handle in list(host.attendance.sessions):
        handle.sign_out(_("The host has signed everybody out. Your rejoin code brings you back."))
    return f"Signed {counted(people, 'player')} out. Each needs their rejoin code to come back."


@carry_out.register
def _announce(order: o.Announce, host: Host) -> str:
    words, attendance = clean(order.words)[:CHAT_LENGTH], host.attendance
    if not words:
        raise Refusal("Type the announcement first.")
    programs = {each for player, each in attendance.present.items() if player.kind == "program"}
    for handle in attendance.sessions - programs:
        if handle.sees_names:
            handle.tell(_("From the host: {words}", words=words), _ANNOUNCEMENT_SECONDS)
    return f"Announced: {words}"


@carry_out.register
def _end_games(order: o.EndGames, host: Host) -> str:
    playing = [table for table in host.lobby.tables.values() if table.playing]
    for table in playing:
        table.stop_game()
    return f"Ended {counted(len(playing), 'game')} by sets."


@carry_out.register
def _start_tournament(order: o.StartTournament, host: Host) -> str:
    tournament = Event(
        id=new_id(host.runtime.clock.wall()),
        kind="tournament",
        rules=_without_teams(order.rules),
        rounds=order.rounds,
        round_seconds=order.round_seconds,
        break_seconds=order.break_seconds,
        turn_seconds=order.turn_seconds,
        deck=host.runtime.shelf.named(order.deck),
        practice=order.practice,
        questions=host.runtime.settings.questions,
        direction=host.runtime.settings.direction,
    )
    return _start(host, tournament, order.break_off)


@carry_out.register
def _start_lesson(order: o.StartLesson, host: Host) -> str:
    deck = host.runtime.shelf.named(order.deck)
    lesson = Event(
        id=new_id(host.runtime.clock.wall()) + (LESSON_SUFFIX if order.only_hardest else ""),
        kind="lesson",
        rules=_without_teams(order.rules),
        rounds=1,
        round_seconds=order.seconds,
        break_seconds=_SECONDS_BEFORE_PODIUM,
        deck=_hardest_of(deck, host) if order.only_hardest else deck,
        practice=True,
        questions=order.questions,
        direction=order.direction,
        table_size=order.table_size,
        own_lists=order.own_lists,
    )
    begun = _start(host, lesson, order.break_off)
    host.runtime.switch(host.runtime.switches.as_class())
    host.refresh_everyone()
    return begun


@carry_out.register
def _show_ladder(order: o.ShowLadder, host: Host) -> str:
    host.runtime.switch(replace(host.runtime.switches, shows_ladder=order.shown))
    host.refresh_everyone()
    return "Everybody can see the ladder." if host.runtime.has_ladder else "The ladder is hidden."


@carry_out.register
def _end_event(order: o.EndEvent, host: Host) -> str:
    return f"The {host.events.end_early().kind} ends now."


@carry_out.register
def _erase_everything(order: o.EraseEverything, host: Host) -> str:
    check_can_save(host)
    host.events.clear()
    for table in list(host.lobby.tables.values()):
        table.close()
    for player in list(host.attendance.present):
        host.attendance.dismiss(player, ERASED)
    for player in host.roster.players.values():
        player.removed = True
        host.attendance.forget(player)
    for part in (host.roster, host.devices, host.ladder, host.runtime.learning):
        part.clear()
    _forget_talk(host)
    host.attendance.review_prompts()
    host.runtime.writer.save(groups.empty(host.runtime.group.id))
    del host.runtime.seasons[:-1]
    host.runtime.writer.scrub()
    host.runtime.post_news()
    if groups.count(host.runtime.database) > 1:
        return f"Every player, game and result of the group {host.runtime.group.name} is erased."
    return "Every player, game and result has been erased."


def _start(host: Host, event: Event, break_off: bool) -> str:
    games = 0 if host.events.running else host.events.games_in_the_way(event)
    if games and not break_off:
        raise o.GamesInTheWay(f"That breaks off {counted(games, 'game')} among people.")
    host.events.start(event)
    return f"The {event.kind} has begun."


def _hardest_of(deck: Deck, host: Host) -> Deck:
    faces = faces_of(deck)
    hardest = host.runtime.learning.hardest_in(faces)
    if not hardest:
        raise Refusal(f"None of the hardest cards is in {deck.name}, so use the whole list.")
    return narrowed(faces, chain.from_iterable(hardest), _FAMILIES_IN_A_LESSON)


def _is_free_to_seat(host: Host, player: Player) -> bool:
    """Return whether a player is in the lobby, or alone with bots and willing to play."""
    table = host.lobby.table_of(player)
    if table is None:
        return True
    sits_out = table.members[player].answer == "no"
    return table.seats.has_only_bots_beside(player) and not (table.mode.is_hosted or sits_out)


def _is_ready_to_deal(table: Table) -> bool:
    people = sum(player.kind == "person" for player in table.next_players)
    return table.state is State.WAITING and people >= MIN_PLAYERS and not table.settings.slow


def _apply_filter(host: Host) -> None:
    """Apply the word filter to the chat, table codes and names that are already on screens."""
    lobby, moderator = host.lobby, host.moderator
    lobby.drop_chat(
        lambda line: isinstance(line.words, str) and moderator.rude_word(line.words, "chat")
    )
    for table in [x for x in lobby.tables.values() if moderator.rude_word(x.code, "code")]:
        hide_code(host, table)
    for player in host.attendance.present.keys() - moderator.flags.keys():
        moderator.review_name(player)
    host.refresh_everyone()


def _forget_talk(host: Host) -> None:
    host.lobby.chat = Chat()
    host.moderator.clear()
    host.lobby.highlights.clear()
    host.journal.lines.clear()
    host.advice.may_slip_back = False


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
    check_can_save(host)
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
    switches = host.runtime.switches
    hides_names = switches.hides_names and order.policy != "open"
    host.runtime.switch(replace(switches, newcomers=order.policy, hides_names=hides_names))
    host.refresh_everyone()
    return f"Newcomers: {o.NEWCOMERS[order.policy]}."


def _without_teams(rules: Rules) -> Rules:
    if rules.teams:
        raise Refusal("The tables will be of any size, so there can be no teams.")
    return valid_rules(rules)
