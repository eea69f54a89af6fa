"""The ladder holds one season's ratings, which last from day to day."""

from bisect import bisect_left, insort
from functools import partial
from itertools import takewhile

from gofish_lan.host.ladder.rating import (
    NEWCOMER,
    Skill,
    fairly_rated,
    points,
    rating_points,
)
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.store import ratings
from gofish_lan.store.row_types import RatingRow
from gofish_lan.values.results import NEWCOMER_GAMES, RatingChange, Standing


class Ladder:
    """A ladder lists a season's rated players, the best first and newcomers last.

    It is kept in order as games end, so that reading it costs the same however long it is.
    """

    def __init__(self, runtime: Runtime, roster: Roster, season: int) -> None:
        self.season = season
        self._runtime = runtime
        self._players = roster.players
        self._ratings = {x.player: x for x in ratings.load(runtime.database, season)}
        self._unstored: dict[str, RatingRow] = {}
        """The next game is rated from these, but nobody is shown them yet."""
        self._order = sorted(_rung(x) for x in self._ratings.values() if self._is_listed(x.player))

    def __len__(self) -> int:
        return len(self._order)

    def rows(self, first: int, count: int) -> list[Standing]:
        return [self._standing(key) for *_, key in self._order[first : first + count]]

    def row_of(self, key: str) -> Standing | None:
        return self._standing(key) if key in self._ratings and self._is_listed(key) else None

    def leaders(self) -> list[Standing]:
        """Return those who share the first place. A newcomer has no place."""
        rows = (self._standing(key) for *_, key in self._order)
        first = takewhile(lambda row: row.place == 1, rows)
        return [row for row in first if not row.is_provisional]

    def strength_of(self, player: Player) -> float:
        """Return the best guess at a player's skill. Bots and programs count as newcomers."""
        mean, _deviation = self._skill(player.id)
        return mean

    def note_result(self, game: LiveGame) -> None:
        """Rate the people of a finished game. A seat that was not played may fall, but not rise."""
        result = game.result
        if not (result and game.is_rated):
            return
        people = {seat: x for seat, x in enumerate(game.seats) if x.kind == "person"}
        skills = {seat: self._skill(player.id) for seat, player in people.items()}
        for seat, skill in fairly_rated(skills, result).items():
            player = people[seat]
            if player.id not in self._players:
                continue
            old = self._newest(player.id) or RatingRow(player.id, *NEWCOMER, 0, 0)
            new = RatingRow(player.id, *skill, old.games + 1, old.wins + result.won(seat))
            self._unstored[player.id] = new
            show = partial(self._show, player, new)
            self._runtime.writer.save(ratings.put(self.season, new), then=show)
            game.rate(seat, RatingChange(points(skills[seat]), points(skill)))

    def relist(self, player: Player) -> None:
        """Put a player on or off the ladder, after they were removed, let back in or forgotten."""
        self._take_off(player)
        if player.id not in self._players:
            self._ratings.pop(player.id, None)
        elif player.id in self._ratings and not player.removed:
            insort(self._order, _rung(self._ratings[player.id]))

    def clear(self) -> None:
        self._ratings.clear()
        self._order.clear()

    def _show(self, player: Player, rating: RatingRow) -> None:
        """Put a rating on the ladder, once it is stored."""
        if self._unstored[player.id] is rating:
            del self._unstored[player.id]
        self._take_off(player)
        self._ratings[player.id] = rating
        self.relist(player)
        self._runtime.post_news()

    def _newest(self, key: str) -> RatingRow | None:
        return self._unstored.get(key) or self._ratings.get(key)

    def _take_off(self, player: Player) -> None:
        if rating := self._ratings.get(player.id):
            at = bisect_left(self._order, _rung(rating))
            if self._order[at : at + 1] == [_rung(rating)]:
                del self._order[at]

    def _skill(self, key: str) -> Skill:
        rating = self._newest(key)
        return (rating.mean, rating.deviation) if rating else NEWCOMER

    def _is_listed(self, key: str) -> bool:
        return key in self._players and not self._players[key].removed

    def _standing(self, key: str) -> Standing:
        rating = self._ratings[key]
        # Equal points share a place, so wins and the id are left out of the search.
        place = bisect_left(self._order, _rung(rating)[:2]) + 1
        name = self._players[key].name
        return Standing(
            place=place,
            id=key,
            name=name,
            points=rating_points(rating),
            games=rating.games,
            wins=rating.wins,
            creature=self._players[key].creature,
            is_provisional=_is_newcomer(rating),
        )


def _is_newcomer(rating: RatingRow) -> bool:
    return rating.games < NEWCOMER_GAMES


def _rung(rating: RatingRow) -> tuple[bool, int, int, str]:
    """Return the key by which the ladder is sorted. It ends with the player's id."""
    return _is_newcomer(rating), -rating_points(rating), -rating.wins, rating.player
