"""These screens show the whole ladder, or a tournament's standings and its podium."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from gofish_lan.common.messages import Message, Text, _, all_of, ngettext, sentences
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.class_goal import own_part, thanks_to_class
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import Board, Room, Snapshot, Standings
from gofish_lan.narration.words import day, ordinal, wins_in
from gofish_lan.values.results import NEWCOMER_GAMES, Standing, Winners

BOARD_TITLES = {"ladder": _("Ladder"), "tournament": _("Standings")}
NEWCOMERS = _("Newcomers")
WINNERS = _("Past winners")
NO_WINNERS = _("Nobody has won a tournament or a season yet.")
WITHHELD = _("The standings are a secret until the podium.")


def has_standings(room: Room) -> bool:
    return room.has_ladder or room.event is not None


def why_empty(standings: Standings) -> Message:
    if standings.withheld:
        return WITHHELD
    is_ladder = standings.board == "ladder"
    return (
        _("Finish a game with a friend to get on the ladder.") if is_ladder else _("No scores yet.")
    )


def points_counted(points: int) -> Message:
    return ngettext("{count} point", "{count} points", points)


def record_of(row: Standing) -> Text:
    """Tell the wins and games that stand beside a score in a list. Pearls have none."""
    return "" if row.in_pearls else wins_in(row.wins, row.games)


def crowned(name: Text, is_crowned: bool) -> Text:
    return _("{sign} {side}", sign="♛", side=name) if is_crowned else name


def place_of(row: Standing) -> str:
    return "" if row.is_provisional else str(row.place)


def with_newcomers_apart(rows: Sequence[Standing]) -> list[Standing | None]:
    """Put the newcomers last, after a None that stands for their heading."""
    newcomers = [row for row in rows if row.is_provisional]
    placed = [row for row in rows if not row.is_provisional]
    return [*placed, None, *newcomers] if newcomers else [*placed]


def winners_line(winners: Winners) -> Message:
    line = _("{day}, a tournament: {names}")
    if winners.season:
        line = _("{day}, season {season}: {names}", season=winners.season)
    return line.filled(day=day(winners.when), names=all_of(winners.names))


def top_and_own(standings: Standings, most: int) -> list[Standing]:
    """Return the first rows, ending with this player's own if it is further down."""
    rows = list(standings.rows[:most])
    if standings.own and standings.own.place and standings.own not in rows:
        return [*rows[: most - 1], standings.own]
    return rows


def tied_below(rows: Sequence[Standing]) -> list[Message]:
    """Name those who share a place on the podium, but for whom it has no step."""
    tied = [row for row in rows[3:] if row.place <= 3]
    if not tied:
        return []
    names = ", ".join(row.name for row in tied)
    return [_("{place} too: {names}!", place=ordinal(tied[0].place), names=names)]


def next_reveal(status: EventStatus | None, now: float) -> float | None:
    """Return when the podium shows its next place, if one is still hidden."""
    return next((moment for moment in status.reveals if moment > now), None) if status else None


class StandingsScreen(SessionScreen):
    """This dialog shows a page of the ladder or of the standings, and turns to others."""

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.moves = navigator.may_move()
        self._season: int | None = None
        """This is the season that is shown. None follows the current one."""
        self._fetch("tournament", 0)

    @property
    def status(self) -> EventStatus | None:
        """Return the tournament's status, if its standings are what is shown."""
        return self.snapshot.room.event if self.standings.board == "tournament" else None

    @property
    def heading(self) -> Text:
        if self.status and self.status.over:
            return _("Podium")
        return BOARD_TITLES[self.standings.board]

    @property
    def season_label(self) -> Text:
        standings = self.standings
        if standings.board != "ladder" or standings.seasons == 1:
            return ""
        return _("season {season} of {last}", season=standings.season, last=standings.seasons)

    @property
    def aside(self) -> Text:
        return self.status.line() if self.status else _("Games against bots alone do not count")

    @property
    def is_suspense(self) -> bool:
        """Return whether the list would give away a place that the podium has yet to show."""
        return self.next_change() is not None

    def next_change(self) -> float | None:
        return next_reveal(self.status, self.session.now())

    @property
    def other_board(self) -> Board | None:
        if self.standings.board == "tournament":
            return "ladder" if self.snapshot.room.has_ladder else None
        return "tournament" if self.snapshot.room.event else None

    def actions(self) -> list[Action]:
        standings = self.standings
        actions = [self._closing()]
        if board := self.other_board:
            actions.append(Action("board", self.switch_board, label=BOARD_TITLES[board]))
        if standings.board == "ladder":
            actions.append(
                Action("winners", self._show_winners, ("w",), WINNERS, _("past winners"))
            )
        if self.season_label:
            actions += [
                Action("earlier", partial(self._turn_to, -1), ("left",), _("Earlier"), _("season")),
                Action("later", partial(self._turn_to, 1), ("right",), _("Later"), _("season")),
            ]
        following = standings.first + len(standings.rows)
        has_more = bool(standings.rows) and following < standings.total
        return [
            *actions,
            Action("top", partial(self.start_at, 0), label=_("Top"), offered=standings.first > 0),
            Action("more", partial(self.start_at, following), label=_("More"), offered=has_more),
        ]

    def update(self, before: Snapshot) -> None:
        if not has_standings(self.snapshot.room):
            self.navigator.dialogs.remove(self)
        elif self._season is None or not self.snapshot.room.has_ladder:
            self.start_at(self.standings.first)

    def switch_board(self) -> None:
        if board := self.other_board:
            self._fetch(board, 0)

    def start_at(self, row: int) -> None:
        self._fetch(self.standings.board, row)

    def _closing(self) -> Action:
        return Action(
            "close", self.navigator.close, ("enter", "escape", "q"), _("Close"), _("go on")
        )

    def _show_winners(self) -> None:
        self.navigator.open(WinnersScreen(self.navigator))

    def _turn_to(self, step: int) -> None:
        season = max(1, self.standings.season + step)
        self._season = season if season < self.standings.seasons else None
        self._fetch("ladder", 0)

    def _fetch(self, board: Board, first: int) -> None:
        room = self.snapshot.room
        if not (room.event and room.has_ladder):
            board = "tournament" if room.event else "ladder"
        self.standings = self.session.do(c.ListStandings(board, first, self._season))
        if not first:
            self.top = self.standings.rows


class PodiumScreen(StandingsScreen):
    """This screen is the end of a tournament, as one of its players sees it."""

    def _closing(self) -> Action:
        return self.command("leave", c.Leave(), ("enter", "escape", "q"), _("Go on"), _("go on"))


class LessonPodiumScreen(PodiumScreen):
    """This screen shows a lesson's best tables, and beneath them what is for this pupil alone."""

    @property
    def thanks(self) -> Text:
        score = self.snapshot.class_score
        tied = [] if self.is_suspense else tied_below(self.top)
        return sentences(*tied, *thanks_to_class(score)) if score else ""

    @property
    def own_lines(self) -> list[Text]:
        own = self.snapshot.own_lesson
        return own_part(own) if own else []

    @property
    def other_board(self) -> None:
        return None


class WinnersScreen(SessionScreen):
    title = WINNERS

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.lines = list(map(winners_line, self.session.do(c.ListWinners()))) or [NO_WINNERS]

    def actions(self) -> list[Action]:
        return [closing(self.navigator, "enter")]


def footnote(standings: Standings) -> Text:
    """Explain the list, if anything in it needs that."""
    if any(row.is_provisional for row in standings.rows):
        return _("Newcomers get a place after {number} games.", number=NEWCOMER_GAMES)
    pairs = pairwise(standings.rows if standings.board == "tournament" else ())
    if any(above.points == below.points and above.place != below.place for above, below in pairs):
        return _("With equal points, more wins go first, and then stronger opponents.")
    return ""
