"""What each command does. The journey has already checked that it may be used."""

import logging
from collections.abc import Coroutine
from dataclasses import replace
from functools import singledispatch
from itertools import cycle, islice

from gofish_lan.bots.levels import level_named
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.decks.deck import PLAYING_CARDS
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import WATCHER
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import lists, practice, views
from gofish_lan.host.api.caller import Caller
from gofish_lan.host.api.snapshots import History, Listing, Neighbour, People, Standings
from gofish_lan.host.players.names import checked_name, squeezed
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.journal import PRIVATE
from gofish_lan.host.tables.birthdays import parse_birthday
from gofish_lan.host.tables.chat import PHRASES, checked_words
from gofish_lan.host.tables.codes import checked_code
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Table
from gofish_lan.language.coach import Hint, Review, hint, review
from gofish_lan.language.words import plural
from gofish_lan.store import games, history
from gofish_lan.store.rows import Pick

GOODBYE = _("Goodbye!")
_PRAISE_SECONDS = 3
SOLO_BOTS = 2
_MOST_IGNORED = 100
_MOST_PEOPLE = 300

log = logging.getLogger(__name__)

Pending = Coroutine[None, None, None] | None
"""The rest of an action that has to wait."""


@singledispatch
def perform(command: object, caller: Caller) -> object:
    raise NotImplementedError(type(command))


# Coming and going


@perform.register
def _enter(command: c.Enter, caller: Caller) -> Pending:
    caller.host.take_up_imports()
    if caller.entrance.takes_for_code(command.typed):
        return caller.entrance.by_code(command.typed, "person")
    caller.entrance.by_name(command.typed)
    return None


@perform.register
def _resume(command: c.Resume, caller: Caller) -> Pending:
    return caller.entrance.resume(command.code)


@perform.register
def _sign_out(command: c.SignOut, caller: Caller) -> None:
    caller.host.admission.forget_device(caller.visitor, caller.me)
    caller.sign_out(on_purpose=True)


@perform.register
def _confirm_name(command: c.ConfirmName, caller: Caller) -> None:
    caller.entrance.confirm()


@perform.register
def _ask_to_be_let_in(command: c.AskToBeLetIn, caller: Caller) -> None:
    caller.entrance.ask_the_host()


@perform.register
def _choose_another_name(command: c.ChooseAnotherName, caller: Caller) -> None:
    caller.entrance.drop_claim()


@perform.register
def _enter_as_program(command: c.EnterAsProgram, caller: Caller) -> Pending:
    if command.rejoin is not None:
        return caller.entrance.by_code(command.rejoin, "program")
    caller.entrance.as_program(command.name)
    return None


@perform.register
def _replace_code(command: c.ReplaceCode, caller: Caller) -> str:
    caller.host.admission.replace_code(caller.me, still_trusted=caller.visitor)
    return caller.me.code


@perform.register
def _quit(command: c.Quit, caller: Caller) -> None:
    caller.quitting = True
    caller.presence.dismiss(GOODBYE)


@perform.register
def _rename(command: c.Rename, caller: Caller) -> str:
    host, me, before = caller.host, caller.me, caller.me.name
    name = checked_name(command.name)
    if set(host.roster.listed_like(name)) - {me}:
        raise Refusal(_("That is somebody else's name. Try another."))
    host.moderator.check(me, name, "name")
    _take_breath(caller)
    host.rename(me, name)
    host.moderator.note(me, None, f"(was called {before})")
    log.info("%s is now called %s.", before, me.name, extra=PRIVATE)
    return me.name


@perform.register
def _prefer(command: c.Prefer, caller: Caller) -> None:
    level = None if command.level is None else level_named(command.level)
    language = (
        None if command.language is None else caller.host.catalogues.checked(command.language)
    )
    caller.prefer(replace(command, level=level, language=language))


# Finding a table


@perform.register
def _join(command: c.Join, caller: Caller) -> None:
    _guard_own_code(caller, command.code or "")
    caller.join(None if command.code is None else checked_code(command.code))


@perform.register
def _join_as_program(command: c.JoinAsProgram, caller: Caller) -> None:
    lobby, rules = caller.host.lobby, valid_rules(command.rules)
    rules.cards_each(command.players)
    settings = replace(lobby.default_settings(), rules=rules, deals_at=command.players)
    # A program gets the rules that it asked for, which another deck might cut down.
    settings = replace(settings, deck=PLAYING_CARDS)
    code = None if command.code is None else checked_code(command.code)
    levels = [level_named(name) for name in command.against]
    if levels and not lobby.would_open(caller.me, code):
        raise Refusal(f"Table {code} is taken, and --against needs a new one. Leave out --table.")
    table = caller.join(code, replace(settings, private=code is None))
    for level in islice(cycle(levels), command.players - 1):
        table.add_bot(level)


@perform.register
def _resume_as_program(command: c.ResumeAsProgram, caller: Caller) -> Pending:
    return caller.entrance.resume_program(command.code)


@perform.register
def _get_record(command: c.GetRecord, caller: Caller) -> Record:
    return _match(caller).record()


@perform.register
def _enter_tournament(command: c.EnterTournament, caller: Caller) -> None:
    caller.host.tournaments.programs.add(caller.me)


@perform.register
def _play_solo(command: c.PlaySolo, caller: Caller) -> None:
    lobby, level = caller.host.lobby, level_named(command.level or caller.level)
    usual = lobby.default_settings()
    # A hint names a family, which in practice is the answer.
    table = caller.join(None, usual if usual.practises else replace(usual, aid="hints"))
    bots = min(SOLO_BOTS, table.settings.dealt_rules.most_seats - 1)
    *_others, last = [table.add_bot(level) for _bot in range(bots)]
    # The last bot deals, so the first ask is the player's.
    table.configure(replace(table.settings, first_dealer=last.id))
    table.deal()


@perform.register
def _watch(command: c.Watch, caller: Caller) -> None:
    lobby, player = caller.host.lobby, caller.player
    code = _any_game(caller) if command.code is None else checked_code(command.code)
    table = lobby.find(code)
    if player and table and player in table.members:
        lobby.seat(player, table)
        return
    if player:
        lobby.release(player)
    lobby.watchers[caller.presence] = table.code if table else code
    if table is None:
        caller.presence.tell(
            _("There is no table {code} yet. It will show here once it opens.", code=code)
        )


@perform.register
def _leave(command: c.Leave, caller: Caller) -> None:
    host = caller.host
    if caller.table is None and host.tournaments.latest:
        caller.podium_seen = host.tournaments.latest.id
    host.lobby.watchers.pop(caller.presence, None)
    if table := host.lobby.table_of(caller.player):
        if table.playing and table.settings.slow:
            table.step(caller.me, out=True)
        else:
            _walk_out(caller, table)


@perform.register
def _resign(command: c.Resign, caller: Caller) -> None:
    _walk_out(caller, _table(caller))


@perform.register
def _list_people(command: c.ListPeople, caller: Caller) -> People:
    return lists.people(caller.host, caller.me, _MOST_PEOPLE)


@perform.register
def _invite(command: c.Invite, caller: Caller) -> str:
    host, me, guest = caller.host, caller.me, _other_player(caller, command.name)
    table = host.lobby.table_of(me)
    if guest.kind != "person" or host.attendance.is_away(guest):
        raise Refusal(_("{name} is not online.", name=guest.name))
    if table and guest in table.members:
        raise Refusal(_("{name} already has a seat at this table.", name=guest.name))
    if table:
        table.check_room()
    _take_breath(caller)
    table = table or caller.join(None)
    if me.id not in guest.ignores:
        host.lobby.invitations.add(guest, me, table)
        host.attendance.notify(guest)
    return guest.name


@perform.register
def _accept_invitation(command: c.AcceptInvitation, caller: Caller) -> None:
    lobby = caller.host.lobby
    if invited := lobby.invitations.of(caller.me):
        lobby.seat(caller.me, invited.table)
        lobby.invitations.drop(caller.me)


@perform.register
def _get_history(command: c.GetHistory, caller: Caller) -> History:
    return lists.history_of(caller.host, caller.me, command.first)


@perform.register
def _review_past(command: c.ReviewPast, caller: Caller) -> Review:
    database, me = caller.host.runtime.database, caller.me
    if not history.has_finished(database, me.id, command.game):
        raise Refusal(_("You have finished no such game."))
    row = games.load(database, command.game)
    return review(row.record, history.names(database, row.id), row.players.index(me.id), row.deck)


@perform.register
def _sit_out(command: c.SitOut, caller: Caller) -> None:
    caller.me.sits_out = command.sits_out
    caller.host.roster.store(caller.me)
    caller.host.runtime.progress.post()


@perform.register
def _list_tables(command: c.ListTables, caller: Caller) -> tuple[Listing, ...]:
    return lists.listings(caller.host, caller.player)


@perform.register
def _list_standings(command: c.ListStandings, caller: Caller) -> Standings:
    if command.board == "tournament" and caller.host.tournaments.latest is None:
        raise Refusal(_("There has been no tournament. Type ladder to hear the ratings."))
    if (
        command.board == "tournament"
        and lists.podium_is_next(caller.host)
        and not caller.sees_private
    ):
        return lists.withheld(caller.host)
    return lists.standings(caller.host, command.board, command.first, caller.player, command.season)


# Before a game


@perform.register
def _add_bot(command: c.AddBot, caller: Caller) -> None:
    _table(caller).add_bot(level_named(command.level or caller.level))


@perform.register
def _remove_bot(command: c.RemoveBot, caller: Caller) -> None:
    table = _table(caller)
    bots = [each for each in table.members if each.kind == "bot" and command.id in (None, each.id)]
    if not bots:
        raise Refusal(_("There is no bot to remove."))
    table.unseat(bots[-1])


@perform.register
def _configure(command: c.Configure, caller: Caller) -> None:
    table, dealer = _table(caller), command.first_dealer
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
    table = _table(caller)
    table.members[caller.me].birthday = parse_birthday(command.typed, caller.language)
    table.changed()


@perform.register
def _deal(command: c.Deal, caller: Caller) -> None:
    _table(caller).deal()


# During a game


@perform.register
def _ask_for(command: c.AskFor, caller: Caller) -> None:
    match = _match_at(caller, command.game, command.step)
    if command.rank not in match.view(caller.me).ranks():
        raise Refusal(
            _("You have no {ranks}. Ask for a rank that you hold.", ranks=plural(command.rank))
        )
    match.play(Ask(command.target, command.rank))


@perform.register
def _ask_with(command: c.AskWith, caller: Caller) -> None:
    match = _match_at(caller, command.game, command.step)
    view = match.view(caller.me)
    if command.card not in view.hand or command.family >= view.rules.ranks:
        raise Refusal(_("Choose a card, and pick its family."))
    match.ask_with(command.target, Pick(view.seat, command.card, command.family))
    verdict = practice.judged(faces_of(match.deck), command.card, command.family)
    is_right = command.family == rank_of(command.card)
    caller.presence.tell(verdict, _PRAISE_SECONDS if is_right else None)


@perform.register
def _ask_at_random(command: c.AskAtRandom, caller: Caller) -> None:
    _match_at(caller, command.game, command.step).play_as("minnow")


@perform.register
def _take_card(command: c.TakeCard, caller: Caller) -> None:
    match, position = _match_at(caller, command.game, command.step), command.position
    if position is None:
        position = caller.host.runtime.chance.random.randrange(match.view().pond)
    match.play(Fish(position))


@perform.register
def _reply(command: c.Reply, caller: Caller) -> None:
    match = _match(caller)
    if (match.id, match.step) != (command.game, command.step):
        raise Refusal(_("The game has moved on since then."))
    match.answer()


@perform.register
def _get_hint(command: c.GetHint, caller: Caller) -> Hint:
    match = _match(caller)
    return hint(match.view(caller.me), match.names)


@perform.register
def _replace_idler(command: c.ReplaceIdler, caller: Caller) -> None:
    table = _table(caller)
    if idler := views.idler(caller.host, table, caller.me):
        table.hand_over(idler)


# After a game


@perform.register
def _play_again(command: c.PlayAgain, caller: Caller) -> None:
    table = _table(caller)
    member, timer = table.members[caller.me], caller.host.lobby.timers[table]
    hurries = member.ready and caller.me.kind == "person"
    member.ready = True
    table.changed()
    if hurries or (timer.deals_by_itself and not caller.host.runtime.halt):
        timer.deal_or_wait()


@perform.register
def _reopen(command: c.Reopen, caller: Caller) -> None:
    _table(caller).reopen()


@perform.register
def _get_review(command: c.GetReview, caller: Caller) -> Review:
    match, player = _match(caller), caller.player
    me = match.seats.index(player) if player in match.seats else WATCHER
    return review(match.record(), match.names, me, match.deck)


# Talk


@perform.register
def _say(command: c.Say, caller: Caller) -> None:
    _guard_own_code(caller, command.words)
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
    me, other = caller.me, _other_player(caller, command.name)
    kept = tuple(key for key in me.ignores if key != other.id)
    me.ignores = (*kept, other.id)[-_MOST_IGNORED:] if command.muted else kept
    caller.host.roster.store(me)
    return other.name


def valid_rules(rules: Rules) -> Rules:
    """A `Rules` can be made with any values, so each is checked against its choices."""
    return Rules().with_options(rules.options())


def _other_player(caller: Caller, name: str) -> Player:
    other = caller.host.roster.named(name[:100])
    if other is None or other is caller.me:
        raise Refusal(_("Nobody else is called {given}.", given=excerpt(name)))
    return other


def _walk_out(caller: Caller, table: Table) -> None:
    seats = table.match.seats if table.match and table.playing else ()
    table.walk_out(caller.me)
    if sum(player.kind == "person" for player in seats) > 1:
        caller.presence.tell(_("You gave up your seat, which counts as last place."))
    if table.keeps_seat_for(caller.me):
        caller.presence.tell(_("Join {code} again to take your seat back.", code=table.code))


def _guard_own_code(caller: Caller, typed: str) -> None:
    if caller.me.code.lower() in squeezed(typed[:1000]):
        raise Refusal(_("That is your rejoin code. Keep it to yourself!"))


def _any_game(caller: Caller) -> str:
    """One of the tournament's, if it has one."""
    tables = caller.host.lobby.tables.values()
    games = [x for x in tables if x.playing and x.attended and not x.settings.private]
    if not games:
        raise Refusal(_("No game is being played just now."))
    return caller.host.runtime.chance.random.choice([x for x in games if x.round] or games).code


def _take_breath(caller: Caller) -> None:
    if not (caller.host.runtime.settings.alone or caller.speech.spend()):
        raise Refusal(_("Not so fast! Wait a moment before you say more."))


def _speak(caller: Caller, words: Text) -> None:
    _take_breath(caller)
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


def _table(caller: Caller) -> Table:
    table = caller.table
    assert table is not None
    return table


def _match(caller: Caller) -> Match:
    match = _table(caller).shown_match
    assert match is not None
    return match


def _match_at(caller: Caller, game: int, step: int) -> Match:
    match = _match(caller)
    if (match.id, match.step) != (game, step):
        raise Refusal(_("The game has moved on since then."))
    if match.saving:
        raise Refusal(_("That move has already been made."))
    return match
