"""Build a connection's snapshot, field by field, so that nothing gets in unasked."""

from functools import partial

from gofish_lan.decks.built_in import SEA
from gofish_lan.engine.events import Passed
from gofish_lan.engine.result import rounded
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.host.api.commands import AcceptInvitation
from gofish_lan.host.api.snapshots import (
    Invitation,
    Me,
    Missed,
    NamePrompt,
    PendingAsk,
    Practice,
    Remark,
    Room,
    Seat,
    Snapshot,
    Stage,
    Standings,
    TableView,
    Tag,
    YesOrNo,
)
from gofish_lan.host.host import Host
from gofish_lan.host.players.creatures import creatures_of
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.service import lists, practice
from gofish_lan.host.service.permissions import (
    PlayerFacts,
    PromptFacts,
    RoomFacts,
    Situation,
    TableFacts,
    offers,
)
from gofish_lan.host.service.session_state import Purpose, SessionState
from gofish_lan.host.tables.lineup import sides_of
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.modes import LESSON
from gofish_lan.host.tables.parties import finalists, standings
from gofish_lan.host.tables.seats import SeatState
from gofish_lan.host.tables.space import is_overfull
from gofish_lan.host.tables.table import State, Table
from gofish_lan.narration.story import last_round_start

_ONLINE_SHOWN = 30


def snapshot_for(session: SessionState) -> Snapshot:
    """Return all that a session may see now. Its stage decides which parts are built."""
    host, player, table = session.host, session.player, session.table
    situation = situation_of(session)
    room = _room(host)
    snapshot = partial(Snapshot, situation.stage, offers(situation), room, session.preferences)
    if situation.stage is Stage.NAME:
        return snapshot(prompt=session.sign_in.prompt())
    if situation.stage is Stage.OUTSIDE:
        return snapshot(request=session.sight.request_number)
    if situation.stage is Stage.PROJECTOR:
        leaders, show = lists.show(host)
        return snapshot(
            listings=lists.listings(host, None),
            standings=leaders,
            progress=lists.progress(host, session.sees_private),
            class_score=practice.class_score(host),
            show=show,
        )
    may_accept = AcceptInvitation.__name__ in offers(situation)
    snapshot = partial(
        snapshot,
        me=_me(session, player) if player else None,
        chat=_chat(session),
        invitations=_invitations(host, player) if may_accept else (),
        missed=_missed(host, player) if player else (),
        due_elsewhere=_due_elsewhere(host, player, table),
    )
    if table:
        return snapshot(table=_table_view(host, table, player))
    score = practice.class_score(host)
    is_on_podium = score and player and situation.stage is Stage.PODIUM
    return snapshot(
        listings=lists.listings(host, player),
        standings=_standings(session),
        class_score=score,
        own_lesson=practice.in_lesson(host, session.me) if is_on_podium else None,
        online=lists.people(host, player, _ONLINE_SHOWN) if player else None,
    )


def situation_of(session: SessionState) -> Situation:
    """Return the facts by which `permissions.py` decides what a session may do."""
    host, player, table = session.host, session.player, session.table
    room = _room_facts(host.runtime)
    facts = PlayerFacts(
        is_program=session.purpose is Purpose.PROGRAM,
        named=player is not None,
        muted=player is not None and player.muted,
        held=player is not None and player.held_for is not None,
        name_locked=player is not None and player.name_locked,
        invited=bool(host.lobby.invitations.of(player)),
        has_words=player is not None and host.runtime.learning.has_answered(player.id),
        in_lesson=host.events.is_in_lesson(player),
    )
    if player is None and session.purpose is Purpose.PLAY:
        return Situation(Stage.NAME, room, facts, prompt=_prompt_facts(session.sign_in.prompt()))
    if table is None:
        return Situation(_stage_away_from_tables(session), room, facts)
    game = _game_seen(table, player)
    return Situation(
        _stage_at_table(table, game), room, facts, table=_table_facts(session, table, game)
    )


def _room_facts(runtime: Runtime) -> RoomFacts:
    return RoomFacts(
        alone=runtime.settings.alone,
        chat_is_on=runtime.settings.chat != "off",
        chat_is_free=runtime.settings.chat == "free",
        halted=runtime.halt is not None,
        is_class=runtime.is_class,
        names_are_free=runtime.switches.newcomers == "open",
    )


def _prompt_facts(prompt: NamePrompt) -> PromptFacts:
    return PromptFacts(
        claiming=prompt.claim is not None,
        may_confirm=prompt.claim is not None and prompt.claim.may_confirm,
        asked=prompt.asked_as is not None,
    )


def _allows_hints(table: Table, game: LiveGame | None) -> bool:
    """Return whether a table gives hints. Against bots alone, a hint is unfair to nobody."""
    aid = table.settings.memory_aid
    is_alone = game is not None and sum(player.kind != "bot" for player in game.seats) == 1
    return aid == "hints" or (aid == "none" and is_alone and not table.mode.is_hosted)


def _table_facts(session: SessionState, table: Table, game: LiveGame | None) -> TableFacts:
    player = session.player
    seated = player in table.members
    asked = game.seats[game.unanswered.target] if game and game.unanswered else None
    timer = session.host.lobby.timers[table]
    in_charge = seated and table.seats.owner in (None, player)
    return TableFacts(
        at_table=True,
        seated=seated,
        in_round=table.mode.is_hosted,
        in_charge=in_charge,
        playing=table.playing,
        dealt_in=table.seats.is_dealt_in(player),
        may_start=in_charge or (seated and timer.misses_owner),
        game_over=table.state is State.OVER,
        said_yes=_answer(table, player) == "yes",
        awaits_others=table.state is State.OVER and bool(timer.awaited),
        my_go=game is not None and seated and game.mover is player,
        fishing=game is not None and game.fishing,
        # A hint names a family, which in practice is the answer.
        hints=_allows_hints(table, game) and not table.settings.practises,
        teams=table.settings.rules.teams,
        is_in_party=table.match.party is not None and not table.is_final,
        is_finalist=not table.playing and player in finalists(session.host.lobby.party_of(table)),
        has_idler=idler(session.host, table, player) is not None,
        has_bots=not table.playing and any(each.kind == "bot" for each in table.members),
        has_room=len(table.members) < MAX_PLAYERS and not table.is_final,
        is_overfull=not table.playing and is_overfull(table),
        slow=table.settings.slow,
        private=table.settings.private,
        only_bots=table.seats.has_only_bots_beside(player),
        awaits_answer=asked is not None,
        must_answer=asked is not None and asked is player,
        practises=table.settings.practises and session.purpose is not Purpose.PROGRAM,
        has_question=player in table.quiz.waiting,
    )


def _stage_at_table(table: Table, game: LiveGame | None) -> Stage:
    if game is None:
        return Stage.WAITING
    return Stage.RESULT if table.shown_result else Stage.PLAYING


def idler(host: Host, table: Table, asker: Player | None) -> Player | None:
    """Return the idle player whose seat the asker may give to a bot, which is never their own."""
    mover = host.lobby.timers[table].idler
    return None if mover is asker else mover


def _stage_away_from_tables(session: SessionState) -> Stage:
    if session.purpose is Purpose.WATCH:
        return Stage.PROJECTOR if session.sees_names else Stage.OUTSIDE
    if session.player is None:
        return Stage.NAME
    latest, status = session.host.events.latest, session.host.events.status()
    took_part = latest and session.player.id in latest.scores
    unseen = status and status.over and status.id != session.podium_seen
    return Stage.PODIUM if took_part and unseen else Stage.LOBBY


def _standings(session: SessionState) -> Standings | None:
    """Return the lobby's standings: the event's, or the ladder once the player left the podium."""
    host, status = session.host, session.host.events.status()
    if lists.podium_is_next(host):
        return lists.withheld(host)
    if status and status.id != session.podium_seen:
        return lists.standings(host, "tournament", 0, session.player)
    return lists.standings(host, "ladder", 0, session.player) if host.runtime.has_ladder else None


def _room(host: Host) -> Room:
    runtime = host.runtime
    return Room(
        halt=runtime.halt,
        paused=runtime.switches.paused,
        door_closed=runtime.switches.door_closed,
        cannot_save=runtime.writer.trouble is not None,
        chat=runtime.settings.chat,
        rules=runtime.settings.rules,
        join_commands=host.join_commands,
        web_addresses=host.web_addresses,
        alone=runtime.settings.alone,
        is_class=runtime.is_class,
        has_ladder=runtime.has_ladder,
        event=host.events.status(),
        ended_event=host.events.ended,
        motion=runtime.settings.motion,
        paced=runtime.settings.pace > 0,
        decks=runtime.shelf.offered_beside(runtime.settings.deck),
        languages=runtime.catalogues.names,
    )


def _me(session: SessionState, me: Player) -> Me:
    return Me(
        id=me.id,
        name=me.name,
        code=me.code,
        level=session.level,
        sits_out=me.sits_out,
        has_entered=session.host.events.has_entered(me),
        creature=me.creature,
        is_new=not me.games,
    )


def _invitations(host: Host, player: Player | None) -> tuple[Invitation, ...]:
    invited = host.lobby.invitations.of(player)
    return tuple(Invitation(x.number, x.by.name, x.table.code, x.table.is_final) for x in invited)


def _missed(host: Host, player: Player) -> tuple[Missed, ...]:
    challenges = host.lobby.challenges_to(player)
    return host.inbox.of(player, [table.seats.people[0] for table in challenges])


def _due_elsewhere(host: Host, player: Player | None, here: Table | None) -> tuple[str, ...]:
    others = [table for table in host.lobby.seats_of(player) if table is not here]
    return tuple([table.code for table in others if lists.is_due(table, player)])


def _game_seen(table: Table, player: Player | None) -> LiveGame | None:
    """Return the table's game, if this player is shown it.

    A person who waits for a seat watches meanwhile. A program is told only of its own games.
    """
    game = table.shown_game
    if game is None or player is None or player not in table.members or player in game.seats:
        return game
    came_after_it = game.result and table.seats.state_of(player) is SeatState.WAITING
    return game if player.kind == "person" and not came_after_it else None


def _waiting_room(table: Table) -> tuple[Player, ...]:
    """Return the seats of the waiting room. Partners are together, and those with no side last."""
    sides = _next_sides(table)
    return tuple(sorted(table.members, key=lambda each: sides.get(each.id, 2)))[:MAX_PLAYERS]


def _next_sides(table: Table) -> dict[str, int]:
    if not table.settings.rules.teams:
        return {}
    return table.shared(sides_of, lambda: sides_of(table.lineup))


def _table_view(host: Host, table: Table, player: Player | None) -> TableView:
    game = _game_seen(table, player)
    seated = player if player in table.members else None
    players = game.seats if game else _waiting_room(table)
    timer = host.lobby.timers[table]
    is_over = table.state is State.OVER
    owner = table.seats.owner
    dozing = idler(host, table, player)
    party = host.lobby.party_of(table) if not table.playing else [table]
    to_come = host.lobby.invitations.guests_of(table) if table.is_final else []
    if guest := table.challenged:
        to_come.append(guest)
    party_wins = standings(party) if len(party) > 1 else []
    me = players.index(seated) if seated and seated in players else WATCHER
    seats = table.shared(game, partial(_seats, host, table, players, game))
    return TableView(
        code=table.code,
        settings=table.settings,
        seats=_without_stand_ins(seats, me) if table.mode.patience else seats,
        me=me,
        has_seat=seated is not None,
        owner=owner.name if owner else None,
        in_charge=owner is not None and owner is player,
        game=game.id if game else 0,
        view=_game_view(table, game, seated) if game else None,
        result=table.shown_result if game else None,
        deadline=timer.deadline,
        idler=dozing.name if dozing else None,
        round=table.round.number if table.round else None,
        question=_question(game) if game else None,
        deck=game.deck if game else table.settings.deck,
        practice=_practice(host, table, game, seated),
        waiting=tuple(
            _seat(host, table, x, None, x.creature) for x in table.members if x not in players
        ),
        answer=_answer(table, player),
        awaited=tuple(player.name for player in timer.awaited) if is_over else (),
        match_winners=table.match_winners() if is_over else (),
        party_wins=tuple((x.public_name, wins) for x, wins in party_wins),
        is_final=table.is_final,
        finalists=tuple(player.public_name for player in finalists(party)),
        final_at=next((each.code for each in party if each.is_final and each is not table), ""),
        to_come=tuple(guest.public_name for guest in to_come),
        in_mid_match=seated is not None and table.is_in_mid_match(seated),
    )


def _without_stand_ins(seats: tuple[Seat, ...], me: int) -> tuple[Seat, ...]:
    """Hide the other seats' stand-ins. Only a pupil is told that a bot has played for them."""
    return tuple(
        seat._replace(tag="", stand_in=False) if seat.tag == "idle" and at != me else seat
        for at, seat in enumerate(seats)
    )


def _practice(
    host: Host, table: Table, game: LiveGame | None, player: Player | None
) -> Practice | None:
    if not (game.practises if game else table.settings.practises):
        return None
    if game is None or player is None:
        return Practice()
    return practice.at_table(host, table, player)


def _question(game: LiveGame) -> PendingAsk | None:
    ask, mover = game.unanswered, game.mover
    return PendingAsk(game.seats.index(mover), ask.target, ask.rank) if ask and mover else None


def _game_view(table: Table, game: LiveGame, seated: Player | None) -> View:
    """Return a seat's view of the game, less what this table does not show it, or not yet."""
    view = game.view(seated)
    if game.unanswered:
        view = view._replace(turn=None)
    # The protocol promises a program every event, and it would forget none anyway.
    is_program = seated is not None and seated.kind == "program"
    if game.practises and game.deck.name == SEA and not is_program:
        view = view._replace(drawn=())  # To tell of a picture is to name it.
    if view.turn != view.seat and not is_program:
        if table.mode is LESSON:
            view = view._replace(turn=None, fishing=False)  # It would show who is slow.
        elif view.fishing and type(view.events[-1]) is Passed:
            view = view._replace(fishing=False)
    if not table.shown_result:
        view = view._replace(outcome=None)
    if table.settings.memory_aid == "memory" and not (is_program or view.outcome):
        return view.forgetting_before(last_round_start(view))
    return view


def _seats(
    host: Host, table: Table, players: tuple[Player, ...], game: LiveGame | None
) -> tuple[Seat, ...]:
    creatures = zip(players, creatures_of(players), strict=True)
    return tuple([_seat(host, table, player, game, creature) for player, creature in creatures])


def _seat(host: Host, table: Table, player: Player, game: LiveGame | None, creature: str) -> Seat:
    member = table.members.get(player)
    tag = _tag(host, table, player)
    result = table.shown_result if game else None
    seat = game.seats.index(player) if game else WATCHER
    side = game.rules.side_of(seat) if game and game.rules.teams else None
    has_points = result and table.round and table.round.kind == "tournament"
    may_have_stand_in = bool(tag and game and not result)
    return Seat(
        id=player.id,
        name=player.public_name,
        tag=tag,
        is_house_bot=player.kind == "bot",
        stand_in=may_have_stand_in and host.lobby.timers[table].stands_in_for(player),
        wins=table.match.wins.get(player.id, 0),
        games=table.match.played.get(player.id, 0),
        answer=_answer(table, player),
        gave_birthday=member is not None and member.birthday is not None,
        points=rounded(result.points(seat)) if result and has_points else None,
        rating=game.ratings.get(seat) if game and result and host.runtime.has_ladder else None,
        creature=creature,
        alias=player.alias,
        level=player.level if player.kind == "bot" else "",
        is_crowned=player in host.events.champions.crowned,
        side=side if game else _next_sides(table).get(player.id),
    )


def _answer(table: Table, player: Player | None) -> YesOrNo:
    if player is None or player not in table.members or player.kind == "bot":
        return ""
    return table.members[player].answer


def _tag(host: Host, table: Table, player: Player) -> Tag:
    if player.kind == "bot":
        return "bot"
    if player not in table.members:
        return "left"
    if not table.seats.is_at(player):
        return "away"
    if table.seats.state_of(player) is SeatState.STAND_IN:
        return "idle"
    return "bot" if player.kind == "program" else ""


def _chat(session: SessionState) -> tuple[Remark, ...]:
    if session.player is None or session.host.runtime.settings.chat == "off":
        return ()
    heard = (session.table or session.host.lobby).chat.heard_by(session.player)
    return tuple([Remark(x.number, x.speaker.name, x.words, x.game, x.after) for x in heard])
