"""Build the console's overview of the room."""

from dataclasses import replace
from heapq import nsmallest

from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.host.api.orders import StartLesson, StartTournament
from gofish_lan.host.api.overview import ChatLine, Overview, PlayerLine, TableLine
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.concerns import concerns, public_table
from gofish_lan.host.service.lists import progress_at
from gofish_lan.host.tables.modes import LESSON
from gofish_lan.store import groups

_TURN_SECONDS = 30
_PLANNED_SECONDS = 600
_MOST_AWAY = 200
_TOURNAMENT_RULES = PRESETS["most-sets"]
"""Under `classic` all losers tie, and memory counts for less."""
_LESSON_RULES = Rules(goal="most-sets", ranks=8, pond="stack")
"""With all thirteen families, a short lesson would see hardly a set."""


def overview(host: Host) -> Overview:
    runtime, switches = host.runtime, host.runtime.switches
    everyone, present = host.roster.players.values(), host.attendance.present
    away = (player for player in everyone if player not in present)
    listed = nsmallest(_MOST_AWAY, away, key=lambda x: (x.removed, x.name.casefold()))
    lines = [player_line(host, player) for player in (*present, *listed)]
    tables = sorted(host.lobby.tables.values(), key=lambda table: not table.seats.attended)
    return Overview(
        concerns=concerns(host),
        players=tuple(
            sorted(lines, key=lambda line: (line.away, line.removed, line.name.casefold()))
        ),
        names=len(everyone),
        most_names=runtime.limits.names,
        tables=tuple(
            TableLine(
                progress_at(x),
                x.settings,
                x.seats.attended,
                x.round.number if x.round else None,
                in_lesson=x.mode is LESSON,
            )
            for x in tables
        ),
        chat=tuple(
            ChatLine(
                when=x.when,
                player=x.speaker.id,
                name=x.speaker.name,
                table=x.table,
                words=str(x.words),
            )
            for x in host.moderator.said
        ),
        log=tuple(host.journal.lines),
        attended_games=sum(table.playing and table.seats.attended for table in tables),
        has_class_list=any(player.full_name for player in everyone),
        folder_is_gone=runtime.folder_is_gone,
        groups=tuple(group.name for group in groups.every(runtime.database)),
        newcomers=switches.newcomers,
        pace=runtime.settings.pace,
        turn_seconds=runtime.settings.turn_seconds,
        blocked_words=switches.blocked_words,
        allowed_words=switches.allowed_words,
        tournament_plan=_tournament_plan(host),
        lesson_plan=_lesson_plan(host),
        encoding=runtime.settings.encoding,
        language=runtime.common_language,
        addresses=tuple(host.network.addresses.items()),
        chosen_address=host.network.chosen,
        can_turn_page_on=bool(host.network.page and host.network.page.can_turn_on),
    )


def best_match(host: Host, typed: str) -> PlayerLine | None:
    """Return the player with the shortest name that holds what was typed.

    If no name does, full names are searched instead.
    """
    wanted = typed.strip().casefold()
    everyone = host.roster.players.values()
    found = [x for x in everyone if wanted in x.name.casefold()]
    if not found:
        found = [x for x in everyone if x.full_name and wanted in x.full_name.casefold()]
    return player_line(host, min(found, key=lambda x: len(x.name))) if found else None


def player_line(host: Host, player: Player) -> PlayerLine:
    table, answers = host.lobby.table_of(player), host.events.entrant(player).answers
    in_game = table is not None and table.seats.is_dealt_in(player)
    timer = host.lobby.timers[table] if table and in_game else None
    return PlayerLine(
        id=player.id,
        name=player.name,
        is_program=player.kind == "program",
        away=host.attendance.is_away(player),
        muted=player.is_silenced,
        removed=player.removed,
        table=table.code if table else None,
        full_name=player.full_name,
        sits_out=player.sits_out,
        in_game=in_game,
        stand_in=timer is not None and timer.stands_in_for(player),
        public_table=public_table(host, player),
        practises=table is not None and table.settings.practises,
        own_list=player.own_list,
        right=sum(answer.is_right for answer in answers),
        answers=len(answers),
    )


def _tournament_plan(host: Host) -> StartTournament:
    """Return the plan of the last tournament, changed by what the host's own settings say."""
    settings, last = host.runtime.settings, host.events.latest
    plan = StartTournament(
        _chosen_rules(host) or _TOURNAMENT_RULES,
        rounds=3,
        round_seconds=_PLANNED_SECONDS,
        turn_seconds=settings.turn_seconds or _TURN_SECONDS,
        deck=host.lobby.default_settings().deck.name,
        practice=settings.practice,
    )
    if not last or last.kind != "tournament":
        return plan
    return replace(
        plan,
        rules=_chosen_rules(host) or last.rules,
        rounds=last.rounds,
        round_seconds=last.round_seconds,
        break_seconds=last.break_seconds,
        turn_seconds=settings.turn_seconds or last.turn_seconds,
    )


def _lesson_plan(host: Host) -> StartLesson:
    """Return the plan of the last lesson, changed by what the host's own settings say."""
    settings, shelf, last = host.runtime.settings, host.runtime.shelf, host.events.latest
    plan = StartLesson(
        _chosen_rules(host) or _LESSON_RULES,
        seconds=_PLANNED_SECONDS,
        deck="times-tables",
        questions=settings.questions,
        direction=settings.direction,
        own_lists=True,
    )
    decks = [settings.deck]
    if last and last.kind == "lesson":
        plan = replace(plan, seconds=last.round_seconds, table_size=last.table_size)
        questions, direction = settings.given.questions, settings.given.direction
        plan = replace(
            plan, questions=questions or last.questions, direction=direction or last.direction
        )
        # A deck that the host was given comes before the last lesson's, and its default after.
        decks.insert(1 if settings.given.deck else 0, last.deck.name)
    return replace(plan, deck=next(filter(shelf.to_practise, decks), plan.deck))


def _chosen_rules(host: Host) -> Rules | None:
    """Return the rules that somebody has chosen for the host, if an event can use them."""
    settings = host.runtime.settings
    is_chosen = settings.given.rules or host.runtime.switches.chosen.rules
    return settings.rules if is_chosen and not settings.rules.teams else None
