"""What the console knows beyond the projector's snapshot. It holds no hand and no rejoin code."""

from heapq import nsmallest
from typing import NamedTuple

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api.concerns import Concern as Concern
from gofish_lan.host.api.concerns import Remedy as Remedy
from gofish_lan.host.api.concerns import concerns
from gofish_lan.host.api.lists import progress_at
from gofish_lan.host.api.orders import StartTournament
from gofish_lan.host.api.snapshots import Newcomers, Progress, TableSettings
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.store import groups

_TOURNAMENT_TURN_SECONDS = 30
_MOST_AWAY = 200


class PlayerLine(NamedTuple):
    id: str
    name: str
    """A removed player's, and any full name, are not for the projector."""
    is_program: bool
    away: bool
    muted: bool
    removed: bool
    table: str | None
    full_name: str | None
    sits_out: bool
    in_game: bool
    stand_in: bool


class TableLine(NamedTuple):
    progress: Progress
    settings: TableSettings
    """A private table's code is not for the projector."""
    attended: bool
    round: int | None


class ChatLine(NamedTuple):
    when: float
    """On the wall clock."""
    player: str
    name: str
    table: str | None
    words: str


class Overview(NamedTuple):
    concerns: tuple[Concern, ...]
    players: tuple[PlayerLine, ...]
    """All who are connected, and then the first of the others."""
    names: int
    """How many players there are in all."""
    tables: tuple[TableLine, ...]
    """Those that somebody is at first."""
    chat: tuple[ChatLine, ...]
    log: tuple[str, ...]
    attended_games: int
    folder_is_gone: bool
    groups: tuple[str, ...]
    """The one in use first."""
    newcomers: Newcomers
    pace: float
    turn_seconds: float
    blocked_words: tuple[str, ...]
    allowed_words: tuple[str, ...]
    tournament_plan: StartTournament
    """What the form starts with."""
    addresses: tuple[tuple[str, str], ...]
    """This machine's, best first, each with the name of its interface."""
    chosen_address: str | None


def overview(host: Host) -> Overview:
    runtime, switches = host.runtime, host.runtime.switches
    everyone, present = host.roster.players.values(), host.attendance.present
    away = (player for player in everyone if player not in present)
    listed = nsmallest(_MOST_AWAY, away, key=lambda x: (x.removed, x.name.casefold()))
    lines = [player_line(host, player) for player in (*present, *listed)]
    tables = sorted(host.lobby.tables.values(), key=lambda table: not table.attended)
    return Overview(
        concerns(host),
        tuple(sorted(lines, key=lambda line: (line.away, line.removed, line.name.casefold()))),
        len(everyone),
        tuple(
            TableLine(progress_at(x), x.settings, x.attended, x.round.number if x.round else None)
            for x in tables
        ),
        tuple(
            ChatLine(x.when, x.speaker.id, x.speaker.name, x.table, str(x.words))
            for x in host.moderator.said
        ),
        tuple(host.journal.lines),
        sum(table.playing and table.attended for table in tables),
        runtime.folder_is_gone,
        tuple(group.name for group in groups.every(runtime.database)),
        switches.newcomers,
        runtime.settings.pace,
        runtime.settings.turn_seconds,
        switches.blocked_words,
        switches.allowed_words,
        _tournament_plan(host),
        tuple(host.network.addresses.items()),
        host.network.chosen,
    )


def best_match(host: Host, typed: str) -> PlayerLine | None:
    """The shortest name that holds what was typed, or failing that the shortest full name."""
    wanted, everyone = typed.strip().casefold(), host.roster.players.values()
    found = [x for x in everyone if wanted in x.name.casefold()] or [
        x for x in everyone if x.full_name and wanted in x.full_name.casefold()
    ]
    return player_line(host, min(found, key=lambda x: len(x.name))) if found else None


def player_line(host: Host, player: Player) -> PlayerLine:
    table = host.lobby.table_of(player)
    return PlayerLine(
        player.id,
        player.name,
        player.kind == "program",
        host.attendance.is_away(player),
        player.muted,
        player.removed,
        table.code if table else None,
        player.full_name,
        player.sits_out,
        table is not None and table.playing,
        table is not None and table.playing and host.lobby.timers[table].stands_in_for(player),
    )


def _tournament_plan(host: Host) -> StartTournament:
    """Under `classic` all losers tie, and memory counts for less."""
    settings = host.runtime.settings
    chosen = settings.given.rules or host.runtime.switches.chosen.rules
    return StartTournament(
        settings.rules if chosen else PRESETS["most-sets"],
        rounds=3,
        round_seconds=600,
        turn_seconds=settings.turn_seconds or _TOURNAMENT_TURN_SECONDS,
        deck=host.lobby.default_settings().deck.name,
        practice=settings.practice,
    )
