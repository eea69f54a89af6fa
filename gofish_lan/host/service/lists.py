"""Build the lists in a snapshot: tables, people and standings.

What is alike for everybody is built once for each edition of a broadcast, through its `shared`.
"""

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
    """Return whether a table is waiting for this player's move."""
    game = table.shown_game
    return game is not None and game.mover is player


def listings(host: Host, player: Player | None) -> tuple[Listing, ...]:
    """Return the lobby's tables: first those that wait for this player, then those with room."""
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
    """Return how many other people are connected, with the first `most` of them."""
    everyone = host.runtime.lobby_news.shared(_people, host)
    others = [each for each in everyone[: most + 1] if each.name != player.name]
    is_counted = player.kind == "person" and not player.held_for
    total = len(everyone) - 1 if is_counted else len(everyone)
    return People(total, tuple(others[:most]))


def standings(
    host: Host, board: Board, first: int, player: Player | None, season: int | None = None
) -> Standings:
    """Return a page of a board from row `first` on, with the player's own row."""
    news = host.runtime.lobby_news
    key = player.id if player else ""
    ids = host.runtime.seasons
    seasons = len(ids)
    season = seasons if season is None else season
    if board == "tournament":
        rows, by_id = news.shared(_tournament_rows, host)
        page = rows[first : first + PAGE_ROWS]
        return Standings(board, len(rows), first, page, by_id.get(key), season, seasons)
    if not 1 <= season <= seasons:
        raise Refusal(_("The seasons so far are 1 to {last}.", last=seasons))
    is_now = season == seasons
    ladder = host.ladder if is_now else Ladder(host.runtime, host.roster, ids[season - 1])
    if is_now and not first:
        page = news.shared(_ladder_top, host)
    else:
        page = tuple(_with_crown(host, row) for row in ladder.rows(first, PAGE_ROWS))
    row = ladder.row_of(key)
    own = _with_crown(host, row) if row else None
    return Standings(board, len(ladder), first, page, own, season, seasons)


def winners(host: Host) -> tuple[Winners, ...]:
    """Return the winners of past tournaments and seasons, the latest first."""
    runtime = host.runtime
    tournaments = islice(host.events.champions.past(), PAGE_ROWS)
    found = [Winners(when, tuple(x.public_name for x in won)) for when, won in tournaments]
    seasons = groups.seasons(runtime.database, runtime.group.id) if runtime.has_ladder else []
    # A season ended when the next one began.
    for number, ((season, _began), (_next, ended)) in enumerate(pairwise(seasons), 1):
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
    """Return the standings and the show for the projector."""
    return host.runtime.progress.shared(_show, host)


def podium_is_next(host: Host) -> bool:
    status = host.events.status()
    return status is not None and status.in_last_round and status.stage == "break"


def withheld(host: Host) -> Standings:
    """Return the event's standings with no rows, for when they would give the podium away."""
    return standings(host, "tournament", 0, None)._replace(rows=(), withheld=True)


def own_listing(host: Host, table: Table, player: Player | None) -> Listing:
    """Return the listing of a table at which this player has a seat or a challenge."""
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
    """Return when a slow table stops waiting, on the wall clock."""
    clock = host.runtime.clock
    return round(clock.wall() + host.lobby.timers[table].week_ends - clock.now())


def _kept_seats(host: Host) -> dict[Player | None, list[Table]]:
    """Return, by player, the tables at which they have given up a seat that they may take back."""
    kept: dict[Player | None, list[Table]] = {}
    for table in host.lobby.tables.values():
        dealt_in = table.game.seats if table.game else ()
        for player in filter(table.seats.is_kept_for, dealt_in):
            kept.setdefault(player, []).append(table)
    return kept


def _listings(host: Host) -> tuple[Listing, ...]:
    tables = [table for table in host.lobby.tables.values() if not table.settings.private]
    listed = [listing_of(host, table) for table in tables if _is_listed(table)]
    return tuple(sorted(listed, key=lambda each: (each.state != "open", each.slow)))


def _is_listed(table: Table) -> bool:
    """Return whether the lobby lists a table.

    An empty one is listed only if it is slow, or is waiting between games for people to come back.
    A challenge is never listed, nor is a pupil who sits alone in a lesson.
    """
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
    """Return the people who are connected, in the order in which they came.

    Somebody who may be a muted pupil under a new name is left out, until the host allows it.
    """
    shown = (player for player in host.attendance.people() if not player.held_for)
    tables = ((player, host.lobby.table_of(player)) for player in shown)
    crowned = host.events.champions.crowned
    return tuple(
        Person(x.name, bool(at and at.playing), x.creature, x in crowned) for x, at in tables
    )


def _show(host: Host) -> tuple[Standings, Show]:
    status = host.events.status()
    listed = standings(host, "tournament" if status else "ladder", 0, None)
    everyone = listed.rows
    if status:
        everyone, _by_id = host.runtime.lobby_news.shared(_tournament_rows, host)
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
    if status and status.in_last_round:
        return withheld(host), show
    return listed._replace(rows=kept), show


def _leaders(top: Sequence[Standing], total: int) -> tuple[Standing, ...]:
    """Return the better half, or at least three places, but never anybody who is last.

    `top` may be only the first rows of `total`.
    """
    has_everybody = bool(top) and len(top) == total
    last = top[-1].place if has_everybody else total
    scored = (row for row in top if row.games)
    ahead = (row for row in scored if row.place < last or row.place == 1)
    return tuple(row for row in ahead if row.place <= max(3, total // 2))


def _most_are_playing(host: Host) -> bool:
    """Return whether most of the room plays one another, in games that the projector can show."""
    shown = [table for table in host.lobby.tables.values() if _is_race(table)]
    at_them = sum(table.seats.is_at(member) for table in shown for member in table.members)
    return 2 * at_them > len(host.attendance.present)


def _is_race(table: Table) -> bool:
    """Return whether a table's game is worth a projector's while.

    It is not if it is slow, private, with practice, or only against bots.
    """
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
    """Return whether a table of programs plays too fast to be seen, or has finished many games."""
    return not table.has_people and (
        table.pace.races() or (table.match.games > 1 and not table.pace.has_games_left)
    )


def _tally(host: Host, table: Table) -> Progress:
    """Return a table's progress as the points that each seat has made in this round so far."""
    scores, game = host.events.tournament_scores, table.game
    assert scores and game and table.round
    ids = [player.id for player in game.seats]
    points = [rounded(scores.points_in(table.round.number, key)) for key in ids]
    tally = race_for_points(points, table.match.games)
    return Progress(table.code, tuple(game.names), race=tally, creatures=creatures_of(game.seats))


def _public_progress(host: Host) -> tuple[Progress, ...]:
    """Return the progress of the tables that any projector may show.

    Tables with practice are left out, since the cards would tell the room who gets the answers
    wrong.
    """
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
    share_laid = sum(sets) * view.rules.set_size / view.rules.cards
    share_in_pond = view.pond / view.rules.pond_at_first(len(sets))
    done = (share_laid + 1 - share_in_pond) / 2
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
    """Return whether the projector may show a table move by move.

    It never shows a private table, even on the console, nor one at which pupils answer questions.
    """
    if table.settings.private or table.settings.practises:
        return False
    if host.events.running:
        return table.mode is TOURNAMENT
    return _is_race(table) and table.seats.attended
