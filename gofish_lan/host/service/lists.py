"""The lists in a snapshot: tables, people and standings. What is alike for all is built once."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise

from gofish_lan.bots.levels import LEVELS
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.result import rounded
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.api.snapshots import (
    Board,
    History,
    Listing,
    LiveTable,
    PendingAsk,
    People,
    Person,
    Progress,
    Show,
    Standings,
)
from gofish_lan.host.host import Host
from gofish_lan.host.ladder.ladder import Ladder
from gofish_lan.host.players.creatures import creatures_of
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.modes import LESSON, TOURNAMENT
from gofish_lan.host.tables.spotlight import on_match_point, stored_result
from gofish_lan.host.tables.table import State, Table
from gofish_lan.narration.race import race, race_for_points
from gofish_lan.narration.rule_text import preset_name
from gofish_lan.narration.story import last_round_start
from gofish_lan.store import groups, history
from gofish_lan.values.results import Standing, Winners

PAGE_ROWS = 100
_RIVALS = 30


def is_due(table: Table, player: Player | None) -> bool:
    game = table.shown_game
    return game is not None and game.mover is player


def listings(host: Host, player: Player | None) -> tuple[Listing, ...]:
    """First those that wait for this player, then those with a free seat."""
    public = host.runtime.lobby_news.shared(_listings, host)
    own = [own_listing(host, x, player) for x in host.lobby.seats_of(player) if x.settings.slow]
    left = host.runtime.lobby_news.shared(_kept_seats, host).get(player, ())
    own += (listing_of(host, table)._replace(state="yours") for table in left)
    own += (own_listing(host, table, player) for table in host.lobby.challenges_to(player))
    if not own:
        return public
    codes = {each.code for each in own}
    order = {"your move": 0, "open": 1, "challenge": 2, "yours": 3, "challenged": 4, "over": 5}
    everything = [*own, *(each for each in public if each.code not in codes)]
    return tuple(sorted(everything, key=lambda each: order.get(each.state, len(order))))


def people(host: Host, player: Player, most: int) -> People:
    everyone = host.runtime.lobby_news.shared(_people, host)
    others = [each for each in everyone[: most + 1] if each.name != player.name]
    return People(
        len(everyone) - (player.kind == "person" and not player.held_for), tuple(others[:most])
    )


def standings(
    host: Host, board: Board, first: int, player: Player | None, season: int | None = None
) -> Standings:
    news = host.runtime.lobby_news
    key = player.id if player else ""
    ids = host.runtime.seasons
    when = (len(ids) if season is None else season, len(ids))
    if board == "tournament":
        rows, by_id = news.shared(_tournament_rows, host)
        own = by_id.get(key)
        return Standings(board, len(rows), first, rows[first : first + PAGE_ROWS], own, *when)
    if not 1 <= when[0] <= len(ids):
        raise Refusal(_("The seasons so far are 1 to {last}.", last=len(ids)))
    is_now = when[0] == len(ids)
    ladder = host.ladder if is_now else Ladder(host.runtime, host.roster, ids[when[0] - 1])
    if is_now and not first:
        page = news.shared(_ladder_top, host)
    else:
        page = tuple(_with_crown(host, row) for row in ladder.rows(first, PAGE_ROWS))
    own = ladder.row_of(key)
    return Standings(board, len(ladder), first, page, own and _with_crown(host, own), *when)


def winners(host: Host) -> tuple[Winners, ...]:
    runtime = host.runtime
    tournaments = islice(host.events.champions.past(), PAGE_ROWS)
    found = [Winners(when, tuple(x.public_name for x in won)) for when, won in tournaments]
    seasons = pairwise(groups.seasons(runtime.database, runtime.group.id))
    for number, ((season, _began), (_next, ended)) in enumerate(
        seasons if runtime.has_ladder else (), 1
    ):
        if leaders := Ladder(runtime, host.roster, season).leaders():
            found.append(Winners(ended, tuple(row.name for row in leaders), number))
    return tuple(sorted(found, key=lambda each: -each.when))


def _with_crown(host: Host, row: Standing) -> Standing:
    return row._replace(is_crowned=any(x.id == row.id for x in host.events.champions.crowned))


def history_of(host: Host, player: Player, first: int) -> History:
    database = host.runtime.database
    bots = history.against_bots(database, player.id)
    return History(
        total=history.count(database, player.id),
        first=first,
        games=tuple(history.games(database, player.id, first, PAGE_ROWS)),
        ratings=tuple(history.ratings(database, player.id, PAGE_ROWS)),
        rivals=tuple(history.rivals(database, player.id, _RIVALS)),
        bots=tuple(bots[level] for level in LEVELS if level in bots),
        standing=host.ladder.row_of(player.id) if host.runtime.has_ladder else None,
        season=len(host.runtime.seasons),
    )


def progress(host: Host, with_private: bool) -> tuple[Progress, ...]:
    return host.runtime.progress.shared(_all_progress if with_private else _public_progress, host)


def show(host: Host) -> tuple[Standings, Show]:
    return host.runtime.progress.shared(_show, host)


def podium_is_next(host: Host) -> bool:
    status = host.events.status()
    return status is not None and status.in_last_round and status.stage == "break"


def withheld(host: Host) -> Standings:
    return standings(host, "tournament", 0, None)._replace(rows=(), withheld=True)


def own_listing(host: Host, table: Table, player: Player | None) -> Listing:
    listing = listing_of(host, table)
    if table.state is State.OVER:
        return listing._replace(state="over")
    if table.challenged:
        return _challenge(host, table, player)
    return listing._replace(state="your move" if is_due(table, player) else "yours")


def _challenge(host: Host, table: Table, player: Player | None) -> Listing:
    guest, challenger = table.challenged, table.seats.people[0]
    assert guest is not None
    return listing_of(host, table)._replace(
        state="challenge" if guest is player else "challenged",
        names=(challenger.public_name, guest.public_name),
        move_by=_deadline(host, table),
    )


def _deadline(host: Host, table: Table) -> float:
    clock = host.runtime.clock
    return round(clock.wall() + host.lobby.timers[table].week_ends - clock.now())


def _kept_seats(host: Host) -> dict[Player | None, list[Table]]:
    kept: dict[Player | None, list[Table]] = {}
    for table in host.lobby.tables.values():
        for player in filter(table.seats.is_kept_for, table.game.seats if table.game else ()):
            kept.setdefault(player, []).append(table)
    return kept


def _listings(host: Host) -> tuple[Listing, ...]:
    tables = [table for table in host.lobby.tables.values() if not table.settings.private]
    listed = [listing_of(host, table) for table in tables if _is_listed(table)]
    return tuple(sorted(listed, key=lambda each: (each.state != "open", each.slow)))


def _is_listed(table: Table) -> bool:
    """Not if nobody is there, unless it is slow or is waiting for people to come back."""
    is_apart = table.mode is LESSON and len(table.seats.people) < 2
    if table.challenged or is_apart:
        return False
    return table.seats.attended or table.settings.slow or (table.has_people and not table.playing)


def listing_of(host: Host, table: Table) -> Listing:
    names = tuple(player.name for player in table.members)
    listing = Listing(
        code=table.code,
        rules=preset_name(table.settings.rules),
        names=names,
        state="open",
        slow=table.settings.slow,
        has_company=len(table.seats.people) > 1,
    )
    if table.settings.slow and table.game and (mover := table.game.mover):
        listing = listing._replace(mover=mover.public_name, move_by=_deadline(host, table))
    if table.round:
        return listing._replace(state=table.round.kind)
    if table.is_final:
        return listing._replace(state="final")
    if table.playing:
        return listing._replace(state="playing")
    if not (table.seats.attended or table.settings.slow):
        return listing._replace(state="away")
    return listing if len(names) < MAX_PLAYERS else listing._replace(state="full")


def _people(host: Host) -> list[Person]:
    return sorted(_arrivals(host), key=lambda each: (each.playing, each.name.casefold()))


def _arrivals(host: Host) -> tuple[Person, ...]:
    """Somebody who may be a muted pupil under a new name is left out, until the host allows it."""
    shown = (player for player in host.attendance.people() if not player.held_for)
    tables = ((player, host.lobby.table_of(player)) for player in shown)
    crowned = host.events.champions.crowned
    return tuple(
        Person(x.name, bool(at and at.playing), x.creature, x in crowned) for x, at in tables
    )


def _show(host: Host) -> tuple[Standings, Show]:
    status = host.events.status()
    listed = standings(host, "tournament" if status else "ladder", 0, None)
    everyone = host.runtime.lobby_news.shared(_tournament_rows, host)[0] if status else listed.rows
    if status and status.is_lesson:
        kept = tuple(everyone)
    elif status or host.runtime.has_ladder:
        kept = _leaders(everyone, len(everyone) if status else listed.total)[:PAGE_ROWS]
    else:
        kept, listed = (), listed._replace(total=0)
    rest = sorted((row.name for row in everyone[len(kept) :]), key=str.casefold)
    show = Show(
        _arrivals(host),
        host.lobby.highlights.latest(),
        _most_are_playing(host),
        tuple(rest) if status and status.over else (),
        _live_table(host),
    )
    return withheld(host) if status and status.in_last_round else listed._replace(rows=kept), show


def _leaders(top: Sequence[Standing], total: int) -> tuple[Standing, ...]:
    """The better half, and never anybody who is last. `top` may be only the first of `total`."""
    last = top[-1].place if total == len(top) > 0 else total
    scored = (row for row in top if row.games)
    ahead = (row for row in scored if row.place < last or row.place == 1)
    return tuple(row for row in ahead if row.place <= max(3, total // 2))


def _most_are_playing(host: Host) -> bool:
    """In games that the projector can show, and with each other."""
    shown = [table for table in host.lobby.tables.values() if _is_race(table)]
    at_them = sum(table.seats.is_at(member) for table in shown for member in table.members)
    return 2 * at_them > len(host.attendance.present)


def _is_race(table: Table) -> bool:
    settings = table.settings
    if table.game is None or settings.slow or settings.private or settings.practises:
        return False
    return sum(member.kind != "bot" for member in table.members) > 1


def _ladder_top(host: Host) -> tuple[Standing, ...]:
    return tuple(_with_crown(host, row) for row in host.ladder.rows(0, PAGE_ROWS))


def _tournament_rows(host: Host) -> tuple[tuple[Standing, ...], dict[str, Standing]]:
    rows = tuple(host.events.standings())
    return rows, {row.id: row for row in rows}


def _all_progress(host: Host) -> tuple[Progress, ...]:
    tables = [
        table
        for table in host.lobby.tables.values()
        if table.seats.attended or table.mode.is_hosted
    ]
    return tuple(
        _tally(host, x) if x.mode is TOURNAMENT and _is_blur(x) else progress_at(x) for x in tables
    )


def _is_blur(table: Table) -> bool:
    """Its games go by too fast to be seen, or there have been many."""
    return not table.has_people and (
        table.pace.races() or (table.match.games > 1 and not table.pace.has_games_left)
    )


def _tally(host: Host, table: Table) -> Progress:
    """What each seat has made of this round so far."""
    scores, game = host.events.tournament_scores, table.game
    assert scores and game and table.round
    ids = [player.id for player in game.seats]
    points = [rounded(scores.points_in(table.round.number, key)) for key in ids]
    tally = race_for_points(points, table.match.games)
    return Progress(table.code, tuple(game.names), race=tally, creatures=creatures_of(game.seats))


def _public_progress(host: Host) -> tuple[Progress, ...]:
    """In practice, the cards would tell the room who gets the answers wrong."""
    tables = [
        x for x in host.lobby.tables.values() if not (x.settings.private or x.settings.practises)
    ]
    shown = {table.code for table in tables if table.mode.is_hosted or not host.events.running}
    return tuple(each for each in progress(host, True) if each.code in shown)


def progress_at(table: Table) -> Progress:
    return table.shared(Progress, partial(_progress_at, table))


def _progress_at(table: Table) -> Progress:
    game = table.shown_game
    if game is None:
        names = tuple(player.name for player in table.members)
        return Progress(table.code, names, creatures=creatures_of(list(table.members)))
    view = game.view()
    sets = tuple(map(len, view.sets))
    cards = view.rules.cards
    pond_at_first = view.rules.pond_at_first(len(sets))
    done = (sum(sets) * view.rules.set_size / cards + 1 - view.pond / pond_at_first) / 2
    names = tuple(game.names)
    return Progress(
        code=table.code,
        names=names,
        sets=sets,
        turn=view.turn,
        done=done,
        result=table.shown_result,
        race=race(view),
        creatures=creatures_of(game.seats),
    )


def _live_table(host: Host) -> LiveTable | None:
    tables = [table for table in host.lobby.tables.values() if _may_be_live(host, table)]
    if not (followed := host.spotlight.follow(tables)):
        return None
    table, game = followed
    view, ask, result = game.view(), game.unanswered, stored_result(table, game)
    # A memory game's players can see the projector, so it remembers no more than they may.
    view = view.forgetting_before(last_round_start(view))
    asker = view.turn
    return LiveTable(
        code=table.code,
        game=game.id,
        names=tuple(game.names),
        creatures=creatures_of(game.seats),
        view=view if result else view._replace(outcome=None),
        question=PendingAsk(asker, ask.target, ask.rank) if ask and asker is not None else None,
        result=result,
        deck=game.deck,
        match_point=on_match_point(table, game),
        champions=table.champions if table.game is game else (),
        is_final=table.is_final,
    )


def _may_be_live(host: Host, table: Table) -> bool:
    """Never a private table, even on the console, nor one at which pupils answer questions."""
    if table.settings.private or table.settings.practises:
        return False
    if host.events.running:
        return table.mode is TOURNAMENT
    return _is_race(table) and table.seats.attended
