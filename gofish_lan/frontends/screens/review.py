"""The review shows a finished game move by move, with all hands open."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gofish_lan.coach.review import Review, ReviewStep, review
from gofish_lan.common.messages import Text, _, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.engine.record import Record
from gofish_lan.frontends.screens.actions import Action, up_and_down
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import Navigator
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.host.api.limits import NAME_COLUMNS
from gofish_lan.narration.story import verdict, who_gave_up

NO_MISSES = _("No ask stands out as a mistake. The cards have their say too.")


def reviewed(record: Record) -> Review:
    """Review a recorded game. Anybody may have written the file, so its names are cleaned."""
    names = [clip(clean(name), NAME_COLUMNS) for name in record.players]
    return review(record, [name or f"Seat {seat}" for seat, name in enumerate(names)])


class ReviewCursor:
    """A cursor holds a review, and the move that its reader has reached. Move 0 is the deal."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.last = len(review.steps) - 1
        self.move = 0

    @property
    def step(self) -> ReviewStep:
        return self.review.steps[self.move]

    @property
    def next_miss(self) -> int | None:
        return next((move for move in self.review.misses() if move > self.move), None)

    @property
    def ending(self) -> list[Text]:
        """Tell the result, once the reader has reached the last move."""
        result, names = self.review.result, self.review.names
        if result is None or self.move < self.last:
            return []
        return [verdict(result, names), *filter(None, [who_gave_up(result, names)])]

    def go_to(self, move: int) -> None:
        self.move = max(0, min(move, self.last))

    def go_by(self, moves: int) -> None:
        self.go_to(self.move + moves)


class ReviewScreen(Screen):
    title = _("Review")
    told_title = _("What happened")

    def __init__(self, navigator: Navigator, games: Sequence[Callable[[], Review]]) -> None:
        """Each of `games` makes a review.

        With no screen beneath, closing this ends the navigator.
        """
        self._navigator = navigator
        self._games = games
        self._number = 0
        self.cursor = ReviewCursor(games[0]())

    @property
    def faces(self) -> Faces:
        """Return the faces of the reviewed game's deck, whatever is being played now."""
        return faces_of(self.cursor.review.deck)

    @property
    def game_label(self) -> Text:
        if len(self._games) == 1:
            return ""
        return _("game {number} of {last}", number=self._number + 1, last=len(self._games))

    @property
    def move_label(self) -> Text:
        return _("move {number} of {last}", number=self.cursor.move, last=self.cursor.last)

    @property
    def told(self) -> Sequence[Text]:
        return (*self.cursor.step.lines, *self.cursor.ending)

    @property
    def is_costly(self) -> bool:
        return self.cursor.move in self.cursor.review.misses()

    def actions(self) -> list[Action]:
        cursor, navigator = self.cursor, self._navigator
        costly = len(cursor.review.misses())
        misses = _("costliest asks ({number})", number=costly)
        close = closing(navigator)
        if navigator.screen is self:
            close = close._replace(effect=navigator.end)
        actions = [
            Action("back", partial(cursor.go_by, -1), ("left", "wheelup"), _("Back"), _("move")),
            Action(
                "next",
                partial(cursor.go_by, 1),
                ("right", "enter", " ", "wheeldown"),
                _("Next"),
                _("move"),
            ),
            Action("miss", self._go_to_miss, ("m",), _("Costliest asks"), misses, bool(costly)),
            Action(
                "start", partial(cursor.go_to, 0), ("home",), brief=pgettext("of a game", "start")
            ),
            Action(
                "end",
                partial(cursor.go_to, cursor.last),
                ("end",),
                brief=pgettext("of a game", "end"),
            ),
        ]
        if len(self._games) > 1:
            actions += up_and_down(self._turn_to, _("game"))
        return [*actions, close]

    def targets(self) -> Iterator[Action]:
        for move in range(self.cursor.last + 1):
            yield Action(f"go_to {move}", partial(self.cursor.go_to, move))

    def _go_to_miss(self) -> None:
        misses = self.cursor.review.misses()
        if not misses:
            raise Refusal(NO_MISSES)
        self.cursor.go_to(self.cursor.next_miss or misses[0])

    def _turn_to(self, step: int) -> None:
        self._number = (self._number + step) % len(self._games)
        self.cursor = ReviewCursor(self._games[self._number]())
