"""The history shows a player's past games, their rating, and their record against others."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, floor

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import Text, _, in_a_row, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, up_and_down
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.review import ReviewScreen
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api.commands import GetHistory, ReviewPast
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import History
from gofish_lan.narration.rule_text import LEVEL_NAMES
from gofish_lan.narration.words import ordinal, rating_change
from gofish_lan.values.results import PastGame, Rival

_LEAST_SCALE = 300
_SCALE_STEP = 50

NO_GAMES = _("Finish a game, and it will be here.")


class PastGames:
    """These are a player's finished games, latest first. Earlier ones are fetched when wanted."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.history = session.do(GetHistory())
        self.games = list(self.history.games)

    @property
    def has_more(self) -> bool:
        return len(self.games) < self.history.total

    def fetch_more(self) -> None:
        self.games += self._session.do(GetHistory(len(self.games))).games

    def from_number(self, first: int) -> Sequence[PastGame]:
        """Fetch a page of the games, from number `first` on. The latest game is number 0."""
        return self._session.do(GetHistory(first)).games

    def review(self, number: int) -> Review:
        games = self.games[number:] or self.from_number(number)
        if not games:
            raise Refusal(_("You have finished no such game."))
        return self._session.do(ReviewPast(games[0].id))


def place_in(game: PastGame) -> Text:
    return pgettext("result", "draw") if game.is_draw else ordinal(game.place)


def opponents(game: PastGame) -> Text:
    return _("against {names}", names=in_a_row(game.others))


def rating_note(game: PastGame, history: History) -> Text:
    """Tell how a game changed the rating, or which season it was in.

    Only this season's games add up to the rating.
    """
    if game.rating is None:
        return ""
    if game.season != history.season:
        return _("season {number}", number=game.season)
    return rating_change(*game.rating)


def records(history: History) -> list[tuple[Text, Rival]]:
    """List the records against others. The bots come first, since there are four at most."""
    bots = [(_("{name} (bot)", name=LEVEL_NAMES[bot.name]), bot) for bot in history.bots]
    return [*bots, *((rival.name, rival) for rival in history.rivals)]


def record_against(rival: Rival) -> str:
    return f"{rival.ahead}-{rival.level}-{rival.behind}"


def rating_title(history: History) -> Text:
    own = history.standing
    if own and not own.is_provisional:
        return _("Rating {points}, {place}", points=own.points, place=ordinal(own.place))
    latest = [own.points] if own else history.ratings
    return _("Rating {points}", points=latest[-1]) if latest else _("Rating")


class HistoryScreen(SessionScreen):
    title = _("Your history")
    rivals_title = _("Against others")
    rivals_columns = _("won-tied-lost")
    no_rating = _("Finish a game with a friend to get one.")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.past = PastGames(self.session)
        self.selected = 0

    @property
    def rating_title(self) -> Text:
        return rating_title(self.past.history)

    def actions(self) -> list[Action]:
        if not self.past.games:
            return [closing(self.navigator, "enter")]
        return [
            *up_and_down(self._step, _("game")),
            Action("review", partial(self._review, self.selected), ("enter",), brief=_("review")),
            Action("more", self.past.fetch_more, label=_("More"), offered=self.past.has_more),
            closing(self.navigator),
        ]

    def targets(self) -> Iterator[Action]:
        for number in range(len(self.past.games)):
            yield Action(f"past {number}", partial(self._review, number))

    def _step(self, step: int) -> None:
        if self.selected + 1 == len(self.past.games) and self.past.has_more:
            self.past.fetch_more()
        self.selected = max(0, min(self.selected + step, len(self.past.games) - 1))

    def _review(self, number: int) -> None:
        self.selected = number
        review = self.past.review(number)
        self.navigator.open(ReviewScreen(self.navigator, [lambda: review]))


def rating_scale(ratings: Sequence[int]) -> tuple[int, int]:
    """Return the foot and the top of a chart of the ratings.

    The scale is wide enough that one lost game does not look like a collapse.
    """
    middle = (min(ratings) + max(ratings)) // 2
    low = min(*ratings, middle - _LEAST_SCALE // 2)
    high = max(*ratings, middle + _LEAST_SCALE // 2)
    return floor(low / _SCALE_STEP) * _SCALE_STEP, ceil(high / _SCALE_STEP) * _SCALE_STEP
