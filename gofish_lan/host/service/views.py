"""Build a connection's snapshot, field by field, so that nothing gets in unasked."""

from gofish_lan.engine.view import WATCHER, View
from gofish_lan.host.api.badges import badge_of, badges_at_table
from gofish_lan.host.api.snapshots import (
    Invitation,
    Me,
    Question,
    Remark,
    Room,
    Seat,
    Snapshot,
    Stage,
    TableView,
    Tag,
)
from gofish_lan.host.host import Host
from gofish_lan.host.league.tournament import points_for, rounded
from gofish_lan.host.league.tournaments import result_of
from gofish_lan.host.players.player import Player
from gofish_lan.host.service import lists
from gofish_lan.host.service.permissions import Situation, offers
from gofish_lan.host.service.session_state import Caller, Purpose
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import State, Table
from gofish_lan.narration.story import last_round_start
from gofish_lan.values.results import Pick

_ONLINE_SHOWN = 30


def snapshot_for(caller: Caller) -> Snapshot:
    host, player, table = caller.host, caller.player, caller.table
    situation, room = situation_of(caller), _room(host)
    common = (situation.stage, offers(situation), room, caller.preferences)
    if situation.stage is Stage.NAME:
        return Snapshot(*common, prompt=caller.entrance.prompt())
    if situation.stage is Stage.PROJECTOR:
        leaders, show = lists.show(host)
        tables, games = lists.listings(host, None), lists.progress(host, caller.sees_private)
        return Snapshot(*common, listings=tables, standings=leaders, progress=games, show=show)
    me = _me(caller, player) if player else None
    invited = host.lobby.invitations.of(player)
    invitation = invited and Invitation(invited.number, invited.by.name, invited.table.code)
    elsewhere = [x for x in host.lobby.seats_of(player) if x is not table]
    due = tuple([x.code for x in elsewhere if lists.is_due(x, player)]) if elsewhere else ()
    if table:
        seen, chat = _table_view(host, table, player), _chat(caller)
        return Snapshot(*common, me, None, seen, chat, invitation=invitation, due_elsewhere=due)
    board = lists.standings(host, "tournament" if room.tournament else "ladder", 0, player)
    return Snapshot(
        *common,
        me,
        chat=_chat(caller),
        listings=lists.listings(host, player),
        standings=lists.withheld(host) if lists.podium_is_next(host) else board,
        online=lists.people(host, player, _ONLINE_SHOWN) if player else None,
        invitation=invitation,
        due_elsewhere=due,
    )


def situation_of(caller: Caller) -> Situation:
    host, player, table = caller.host, caller.player, caller.table
    runtime = host.runtime
    anywhere = (
        caller.purpose is Purpose.PROGRAM,
        player is not None,
        player is not None and player.muted,
        runtime.settings.alone,
        runtime.settings.chat != "off",
        runtime.settings.chat == "free",
        runtime.halt is not None,
        host.tournaments.running is not None,
        runtime.switches.newcomers == "open" and not (player and player.name_locked),
        host.lobby.invitations.of(player) is not None,
        runtime.switches.paused,
        player is not None and player.sits_out,
    )
    if player is None and caller.purpose is Purpose.PLAY:
        prompt = caller.entrance.prompt()
        may_confirm = prompt.claim is not None and prompt.claim.may_confirm
        return Situation(
            Stage.NAME,
            *anywhere,
            prompt.claim is not None,
            may_confirm,
            prompt.asked_as is not None,
        )
    if table is None:
        return Situation(_stage_away_from_tables(caller), *anywhere)
    match, seated = _match_seen(table, player), player in table.members
    asked = match.seats[match.unanswered.target] if match and match.unanswered else None
    return Situation(
        Stage.WAITING if not match else Stage.RESULT if match.outcome else Stage.PLAYING,
        *anywhere,
        at_table=True,
        seated=seated,
        in_round=table.round is not None,
        in_charge=seated and table.owner in (None, player),
        playing=table.playing,
        game_over=table.state is State.OVER,
        my_go=match is not None and seated and match.mover is player,
        fishing=match is not None and match.fishing,
        hints=table.settings.aid == "hints",
        idler=idler(host, table, player) is not None,
        birthday_deals=table.settings.first_dealer == "birthday",
        has_bots=not table.playing and any(each.kind == "bot" for each in table.members),
        slow=table.settings.slow,
        only_bots=table.has_only_bots_beside(player),
        awaits_answer=asked is not None,
        must_answer=asked is not None and asked is player,
        practises=table.settings.practises and caller.purpose is not Purpose.PROGRAM,
    )


def idler(host: Host, table: Table, asker: Player | None) -> Player | None:
    mover = host.lobby.timers[table].idler
    return None if mover is asker else mover


def _stage_away_from_tables(caller: Caller) -> Stage:
    if caller.player is None:
        return Stage.PROJECTOR if caller.purpose is Purpose.WATCH else Stage.NAME
    latest, status = caller.host.tournaments.latest, caller.host.tournaments.status()
    took_part = latest and caller.player.id in latest.scores
    unseen = status and status.over and status.id != caller.podium_seen
    return Stage.PODIUM if took_part and unseen else Stage.LOBBY


def _room(host: Host) -> Room:
    runtime = host.runtime
    return Room(
        runtime.halt,
        runtime.switches.paused,
        runtime.switches.door_closed,
        runtime.writer.trouble is not None,
        runtime.settings.chat,
        runtime.settings.rules,
        host.join_commands,
        host.web_addresses,
        runtime.settings.alone,
        host.tournaments.status(),
        runtime.settings.motion,
        runtime.settings.pace > 0,
        runtime.shelf.decks,
        host.catalogues.tongues,
    )


def _me(caller: Caller, me: Player) -> Me:
    return Me(me.id, me.name, me.code, caller.level, me.sits_out, badge_of(me.id), not me.games)


def _match_seen(table: Table, player: Player | None) -> Match | None:
    """Whoever sat down after the last game sees none, and waits for the next."""
    match = table.shown_match
    return None if match and player in table.members and player not in match.seats else match


def _table_view(host: Host, table: Table, player: Player | None) -> TableView:
    match, seated = _match_seen(table, player), player if player in table.members else None
    players = match.seats if match else tuple(table.members)
    owner, dozing = None if table.round else table.owner, idler(host, table, player)
    return TableView(
        code=table.code,
        settings=table.settings,
        seats=_seats(host, table, players, match),
        me=players.index(seated) if seated else WATCHER,
        owner=owner.name if owner else None,
        in_charge=owner is not None and owner is player,
        game=match.id if match else 0,
        view=_game_view(table, match, seated) if match else None,
        games_played=table.series.games,
        deadline=host.lobby.timers[table].deadline,
        idler=dozing.name if dozing else None,
        round=table.round.number if table.round else None,
        question=_question(match) if match else None,
        deck=match.deck if match else table.settings.deck,
        practises=table.settings.practises,
        picks=_own_picks(match, seated) if match and seated and match.outcome else (),
    )


def _own_picks(match: Match, player: Player) -> tuple[Pick, ...]:
    return tuple(each for each in match.picks if match.seats[each.seat] is player)


def _question(match: Match) -> Question | None:
    ask, mover = match.unanswered, match.mover
    return Question(match.seats.index(mover), ask.target, ask.rank) if ask and mover else None


def _game_view(table: Table, match: Match, seated: Player | None) -> View:
    view = match.view(seated)
    if match.unanswered:
        view = view._replace(turn=None)
    # The protocol promises a program every event, and it would forget none anyway.
    is_program = seated is not None and seated.kind == "program"
    if table.settings.aid == "memory" and not view.outcome and not is_program:
        return view.forgetting_before(last_round_start(view))
    return view


def _seats(
    host: Host, table: Table, players: tuple[Player, ...], match: Match | None
) -> tuple[Seat, ...]:
    if match not in table.seen:
        badges = zip(players, badges_at_table(each.id for each in players), strict=True)
        table.seen[match] = tuple([_seat(host, table, x, match, badge) for x, badge in badges])
    seats: tuple[Seat, ...] = table.seen[match]
    return seats


def _seat(host: Host, table: Table, player: Player, match: Match | None, badge: int) -> Seat:
    member, tag = table.members.get(player), _tag(host, table, player)
    points = None
    if table.round and match and match.outcome:
        points = rounded(points_for(result_of(match, table.round), match.seats.index(player)))
    return Seat(
        player.id,
        player.public_name,
        tag,
        player.kind == "bot",
        bool(tag) and host.lobby.timers[table].stands_in_for(player),
        table.series.wins.get(player.id, 0),
        member is not None and member.ready,
        member is not None and member.birthday is not None,
        points,
        match.ratings.get(match.seats.index(player)) if match and match.ratings else None,
        bool(match and match.unplayed and match.seats.index(player) in match.unplayed),
        badge,
        player.alias,
    )


def _tag(host: Host, table: Table, player: Player) -> Tag:
    if player.kind == "bot":
        return "bot"
    if player not in table.members:
        return "left"
    if not table.is_at(player):
        return "away"
    if table.members[player].handed_over:
        return "idle"
    return "bot" if player.kind == "program" else ""


def _chat(caller: Caller) -> tuple[Remark, ...]:
    if caller.player is None or caller.host.runtime.settings.chat == "off":
        return ()
    heard = (caller.table or caller.host.lobby).chat.heard_by(caller.player)
    return tuple([Remark(x.number, x.speaker.name, x.words, x.game, x.after) for x in heard])
