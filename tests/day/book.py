"""The test's own account of what everybody has said and done.

Of the host's tables it reads only who sits there, and which game is on. It never reads a seat's
state, a result or a score. What a host could not store before it stopped is struck out here too.
"""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

NO = "said no"
UNDECIDED = "has not said yes"
LEFT_OUT = "was left out"
SITS_OUT = "sits the event out"
AWAY = "is away"


class Deal(NamedTuple):
    code: str
    players: tuple[str, ...]
    objections: dict[str, str]
    """Why somebody should not have been dealt in, by their id."""
    practises: bool
    is_slow: bool
    host_number: int
    """How many restarts came before it."""
    is_over: bool = False
    """If its table was cleared away first, this stays false."""
    gave_up: tuple[str, ...] = ()
    came_back: tuple[str, ...] = ()
    own_moves: frozenset[int] = frozenset()
    """The numbers of the moves that the test made."""


@dataclass
class Pages:
    """The entries are replaced and never changed, so that a shallow copy keeps them."""

    deals: dict[int, Deal] = field(default_factory=dict)
    objections: dict[tuple[str, str], str] = field(default_factory=dict)
    """By a table's code and a person's id."""
    matches: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The games of the match at each table."""
    on_table: dict[str, int] = field(default_factory=dict)
    """The game that was last seen at each table, if there was one."""
    sitting_out: set[str] = field(default_factory=set)
    event: str | None = None

    def copy(self):
        return Pages(**{name: copy(value) for name, value in vars(self).items()})


class Book:
    def __init__(self, room, stored, cast):
        self.pages = Pages()
        self.restarts = 0
        self._kept = Pages()
        self._tables = {}
        self._overdue = {}
        self._room = room
        self._stored = stored
        self._cast = cast

    @property
    def deals(self):
        return self.pages.deals

    def objection(self, code, player):
        return self.pages.objections.get((code, player))

    def game_of(self, player, code):
        """The id of the unfinished game at this table, if the player has cards in it."""
        game = self._room.tables[code].game
        deal = game and self.deals[game.id]
        return game.id if deal and not deal.is_over and player in deal.players else None

    def match_at(self, code):
        """Each player's wins and games, from the results that are stored."""
        wins, played = Counter(), Counter()
        for key in self.pages.matches.get(code, ()):
            if game := self._stored.games.get(key):
                wins.update(seat.player for seat in game.winners)
                played.update(seat.player for seat in game.seats)
        return wins, played

    def match_winners(self, code, goal):
        wins, _played = self.match_at(code)
        most = max(wins.values(), default=0)
        leaders = {player for player in wins if wins[player] == most}
        if not (goal and most >= goal):
            return set()
        last = [game for key in self.pages.matches[code] if (game := self._stored.games.get(key))][
            -1
        ]
        partners = {seat.player for seat in last.winners if last.has_teams}
        return leaders if len(leaders) == 1 or leaders <= partners else set()

    # What the steps note

    def note_yes(self, code, player):
        self.pages.objections.pop((code, player), None)

    def note_no(self, code, player):
        self.pages.objections[code, player] = NO

    def note_reopening(self, code):
        for player in self._undecided_at(code):
            self.note_yes(code, player)

    def note_new_match(self, code):
        self.pages.matches.pop(code, None)

    def note_sitting_out(self, player, sits_out):
        if sits_out:
            self.pages.sitting_out.add(player)
        else:
            self.pages.sitting_out.discard(player)

    def note_end_of_sitting_out(self):
        self.pages.sitting_out.clear()

    def note_giving_up(self, game, player):
        self._amend(game, gave_up=(*self.deals[game].gave_up, player))

    def expect_giving_up(self, players):
        """The host may now give up the seats of these players, who are listed by their games."""
        self.catch_up()
        self._overdue = players

    def note_move(self, game, step):
        self._amend(game, own_moves=self.deals[game].own_moves | {step})

    # Keeping up with the host

    def note_commit(self):
        self._kept = self.pages.copy()

    def note_restart(self):
        self.pages = self._kept.copy()
        self.restarts += 1
        self._tables = {}

    def catch_up(self):
        """This comes before each command and each write, so it misses no deal and no ending."""
        tables = self._room.tables
        closed = [code for code, table in self._tables.items() if tables.get(code) is not table]
        self._tables = dict(tables)
        for code in closed:
            self.note_new_match(code)
        # Whoever has lost their seat says yes by sitting down again.
        for code, player in list(self.pages.objections):
            if code in closed or player not in _members(tables[code]):
                self.note_yes(code, player)
        self._follow_event()
        self._follow_the_overdue()
        for table in tables.values():
            if table.game:
                self._follow_game(table, table.game)
        self.pages.on_table = {code: table.game.id for code, table in tables.items() if table.game}

    def _follow_event(self):
        running = self._room.host.events.running
        if self.pages.event and not running:
            self.note_end_of_sitting_out()
        self.pages.event = running and running.id

    def _follow_the_overdue(self):
        for game, player in list(self._overdue.items()):
            table = self._room.tables.get(self.deals[game].code)
            if table is None or player not in _members(table):
                self.note_giving_up(game, self._overdue.pop(game))

    def _follow_game(self, table, game):
        if game.id not in self.deals:
            self._note_deal(table, game)
        deal = self.deals[game.id]
        if deal.is_over:
            return
        members = _members(table)
        if back := tuple(player for player in deal.gave_up if player in members):
            still_gone = tuple(player for player in deal.gave_up if player not in back)
            self._amend(game.id, gave_up=still_gone, came_back=deal.came_back + back)
        if game.is_over:
            self._amend(game.id, is_over=True)
            for player in game.seats:
                if player.kind == "person" and player.id in members and not table.round:
                    self.pages.objections[table.code, player.id] = UNDECIDED

    def _note_deal(self, table, game):
        code, settings = table.code, table.settings
        self.deals[game.id] = Deal(
            code=code,
            players=tuple(player.id for player in game.seats),
            objections=self._objections_at(table),
            practises=settings.practice and settings.deck.name != "cards",
            is_slow=settings.slow,
            host_number=self.restarts,
        )
        for player in self._undecided_at(code):
            self.pages.objections[code, player] = LEFT_OUT
        if self._is_a_match(table) and self.match_winners(code, settings.wins_needed):
            self.note_new_match(code)
        self.pages.matches[code] = (*self.pages.matches.get(code, ()), game.id)

    def _is_a_match(self, table):
        """Events and programs keep their own score, unless a person is at the table."""
        players = _members(table)
        if last_game := self.pages.on_table.get(table.code):
            players.update(self.deals[last_game].players)
        return not table.round and any(x.id in players for x in self._cast if not x.is_program)

    def _objections_at(self, table):
        if table.round:
            return dict.fromkeys(self.pages.sitting_out, SITS_OUT)
        found = {}
        for actor in self._cast:
            if objection := self.objection(table.code, actor.id):
                found[actor.id] = objection
            elif not (actor.is_here or table.settings.slow):
                found[actor.id] = AWAY
        return found

    def _undecided_at(self, code):
        objections = self.pages.objections.items()
        return [player for (at, player), why in objections if at == code and why == UNDECIDED]

    def _amend(self, game, **changes):
        self.deals[game] = self.deals[game]._replace(**changes)


def _members(table):
    return {player.id for player in table.members}
