"""Make the rows of each tab. What is not for the projector is left out until it is asked for."""

import re
import time
from collections import Counter
from collections.abc import Iterator

from gofish_lan.common.safe_text import wrap
from gofish_lan.common.wording import counted
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.listing import Row
from gofish_lan.frontends.console.spans import Line, Span
from gofish_lan.host.api.limits import NAME_COLUMNS
from gofish_lan.host.api.overview import PlayerLine, TableLine
from gofish_lan.host.api.snapshots import Team
from gofish_lan.narration.story import verdict

REMOVED = "(removed)"
REMARK = "remark"
"""This is the key of a row that only says something about its list."""
HEADINGS = {
    "players": {"Name": NAME_COLUMNS, "Where": 12, "Notes": 0},
    "tables": {"Table": 12, "Game": 8, "Players and their sets": 0},
    "chat": {"Time": 5, "Who": NAME_COLUMNS, "Where": 9, "Said": 0},
    "log": {"Time": 5, "What happened": 0},
}

_PRIVATE = "(private)"
_MOST_TABLES = 300
_BAR = 8


class Rows:
    """This makes the rows from the console's overview, and is made afresh for each refresh."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._overview = overview = console.overview
        self._revealed = bool(console.revealed_for)
        private = {table.progress.code for table in overview.tables if table.settings.private}
        self._hidden_codes = set() if self._revealed else private

    def masked(self, sentence: str) -> str:
        """Return the sentence without the code of any private table that it tells of."""
        return re.sub(r"(?<=[Tt]able )\w+", lambda found: self._code(found[0]), sentence)

    def players(self, chosen: str | None) -> list[Row]:
        """List the players. The chosen one is there, even if the overview has no room for them."""
        players = list(self._overview.players)
        left_out = chosen and all(player.id != chosen for player in players)
        if chosen and left_out and (found := self._console.admin.player(chosen)):
            players.append(found)
        rows = [self._player(player) for player in players]
        if (more := self._overview.names - len(rows)) > 0:
            rows.append(_remark("players", f"{more} more. Press f to find one."))
        return rows or [_remark("players", "Nobody yet. They type the command above.")]

    def tables(self) -> list[Row]:
        tables = self._overview.tables
        teams: list[Row] = []
        score = self._console.session.snapshot.class_score
        if score and not self._revealed and any(table.in_lesson for table in tables):
            tables = tuple(table for table in tables if not table.in_lesson)
            teams = [_team(team) for team in score.teams]
        rows = [*teams, *map(self._table, tables[:_MOST_TABLES])]
        if more := len(tables[_MOST_TABLES:]):
            rows.append(_remark("tables", f"{more} more. Press f to find a player."))
        return rows or [_remark("tables", "None yet. Press s to seat everyone.")]

    def chat(self, columns: int) -> list[Row]:
        said = self._overview.chat
        if not said:
            return [_remark("chat", "Nobody has said anything.")]
        if not self._revealed:
            return [_remark("chat", f"{counted(len(said), 'line')} hidden. Press h to read.")]
        rows: list[Row] = []
        for line in reversed(said):
            heads = [
                [Span(time.strftime("%H:%M", time.localtime(line.when)), "dim")],
                [Span(line.name, "good")],
                [Span(line.table or "lobby", "water")],
            ]
            key = f"{line.when} {line.player}"
            rows += _wrapped(key, heads, line.words, columns, line.player)
        return _told_apart(rows)

    def log(self, columns: int) -> list[Row]:
        rows: list[Row] = []
        for line in reversed(self._overview.log):
            when, _, text = line.partition(" ")
            rows += _wrapped(line, [[Span(when, "dim")]], self.masked(text), columns, None)
        return _told_apart(rows) or [_remark("log", "Nothing has happened yet.")]

    def _code(self, code: str) -> str:
        return _PRIVATE if code in self._hidden_codes else code

    def _player(self, player: PlayerLine) -> Row:
        name = REMOVED if player.removed and not self._revealed else player.name
        if table := player.table if self._revealed else player.public_table:
            where = Span(self._code(table), "water")
        else:
            where = Span("" if player.away else "lobby", "dim")
        if player.practises and not self._revealed:
            player = player._replace(stand_in=False, in_game=True)
        notes = (
            (player.removed, Span("removed  ", "bad")),
            (player.away and not player.removed, Span("away  ", "bad" if player.table else "dim")),
            (player.muted, Span("muted  ", "accent")),
            (player.sits_out, Span("sits out  ", "accent")),
            (player.is_program, Span("bot  ", "water")),
            (player.stand_in, Span("a bot plays  ", "accent")),
            (player.in_game and not (player.away or player.stand_in), Span("playing  ", "good")),
            (
                self._revealed and player.answers,
                Span(f"{player.right} of {player.answers} right  "),
            ),
            (self._revealed and player.own_list, Span(f"{player.own_list}  ", "water")),
            (self._revealed, Span(player.full_name or "")),
        )
        cells = [Span(name, "dim" if player.away else "")], [where], [x for on, x in notes if on]
        return Row(player.id, cells, player.id)

    def _table(self, table: TableLine) -> Row:
        progress = table.progress
        if not progress.sets:
            state = [Span("waiting", "dim")]
            who = [Span(", ".join(progress.names))]
        elif table.settings.practises and not self._revealed:
            state = [Span("over" if progress.result else "playing", "dim")]
            who = [Span(", ".join(progress.names))]
        elif progress.result:
            state = [Span("over", "good")]
            who = [Span(str(verdict(progress.result, progress.names)))]
        else:
            done = round(_BAR * progress.done)
            state = [Span("█" * done, "water"), Span("·" * (_BAR - done), "dim")]
            who = [
                Span(f"►{name} {sets} ", "accent")
                if seat == progress.turn
                else Span(f" {name} {sets} ")
                for seat, (name, sets) in enumerate(zip(progress.names, progress.sets, strict=True))
            ]
        code = Span(self._code(progress.code), "strong" if table.attended else "dim")
        return Row(progress.code, ([code], state, who), progress.code)


def _team(team: Team) -> Row:
    """Make the row that stands for a team, in place of its games.

    The games of a lesson would tell who gets the answers wrong, and who sits alone.
    """
    cells = [Span(team.code, "strong")], [Span("lesson", "dim")], [Span(", ".join(team.names))]
    return Row(team.code, cells, team.code)


def _remark(tab: str, text: str) -> Row:
    blanks: list[Line] = [[] for _ in range(len(HEADINGS[tab]) - 1)]
    return Row(REMARK, [*blanks, [Span(text, "dim")]])


def _wrapped(
    key: str, heads: list[list[Span]], text: str, columns: int, subject: str | None
) -> Iterator[Row]:
    for part in wrap(text, columns):
        yield Row(key, [*heads, [Span(part)]], subject)
        heads = [[] for _ in heads]


def _told_apart(rows: list[Row]) -> list[Row]:
    """Number the rows' keys, so that no two are the same."""
    seen: Counter[str] = Counter()
    apart = []
    for row in rows:
        seen[row.key] += 1
        apart.append(row._replace(key=f"{row.key} {seen[row.key]}"))
    return apart
