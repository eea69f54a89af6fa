"""The end of a game: the places, and the score of this table's games."""

from collections.abc import Sequence
from typing import Any

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.lobby import solo_action
from gofish_lan.frontends.screens.move_log import MoveLog
from gofish_lan.frontends.screens.navigator import Navigator, SessionNavigator
from gofish_lan.frontends.screens.review import ReviewScreen
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.screens.standings import StandingsScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Seat, TableView
from gofish_lan.narration.story import how_it_was_won, verdict
from gofish_lan.narration.words import rating_change

GAME_OVER = _("Game over")
YOU_WIN = _("You win!")
_READING_SECONDS = 0.8
_BETWEEN_PRESSES_SECONDS = 0.45
"""An Enter that comes sooner than this after the last is being held down, or hammered."""


def finishing_order(view: View) -> list[int]:
    """The seats, the winner first."""
    assert view.outcome is not None
    places = view.outcome.places
    return sorted(range(len(places)), key=lambda seat: (places[seat], view.counts[seat]))


def rating_line(table: TableView) -> Text:
    rating = None if table.me == WATCHER else table.seats[table.me].rating
    if rating is None:
        return ""
    line = _("Your rating is now {points} ({change}).")
    return line.filled(points=rating.after, change=rating_change(*rating))


def seat_note(seat: Seat) -> Text:
    if seat.unplayed:
        return _("not played")
    return _("ready") if seat.ready else ""


class MissesScreen(Screen):
    """The cards that were got wrong in practice."""

    title = _("Practice")

    def __init__(self, navigator: Navigator, lines: Sequence[Text]) -> None:
        self._navigator = navigator
        self.lines = lines

    def actions(self) -> list[Action]:
        return [closing(self._navigator, "enter")]


class ResultScreen(ScreenAtTable):
    log_title = _("Last moves")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.log: MoveLog[Any] = MoveLog()
        self.cheered_at = self.session.now() if navigator.may_move() else None
        self._shown_at: float | None = None
        self._is_read = False
        navigator.cues.append("over")

    @property
    def view(self) -> View:
        assert self.table.view is not None
        return self.table.view

    @property
    def outcome(self) -> Outcome:
        assert self.view.outcome is not None
        return self.view.outcome

    @property
    def is_sole_winner(self) -> bool:
        return self.outcome.winners == [self.table.me]

    @property
    def cheer(self) -> Text:
        if self.is_sole_winner:
            return _("You win, {name}!", name=self.table.names[self.table.me])
        return verdict(self.outcome, self.table.names)

    @property
    def how_it_was_won(self) -> Text:
        return how_it_was_won(self.view, self.table.names)

    @property
    def next_step(self) -> Text:
        table, room, worded = self.table, self.snapshot.room, self.navigator.worded
        if table.round and room.tournament and room.tournament.in_last_round:
            return _("The podium follows when every table has finished.")
        if self._is_between_rounds:
            keys = _("Press w to watch or s to practise. You are fetched for the next round.")
            return worded(
                keys, taps=_("Watch or practise meanwhile. You are fetched for the next round.")
            )
        if table.round:
            return _("The tournament goes on when every table has finished.")
        if room.halt:
            return room.halt
        if (seconds := self.seconds_left) is not None:
            due = _("The next deal is in {seconds} s.", seconds=seconds)
            return (
                worded(sentences(due, _("Enter hurries it, Esc leaves.")), taps=due)
                if self.is_seated
                else due
            )
        if not self.is_seated:
            return ""
        if table.seats[table.me].ready:
            keys = _("Waiting for the others. Enter deals now.")
            return worded(keys, taps=_("Waiting for the others. Once more, and it deals now."))
        return worded(_("Press Enter to play again."), taps="")

    def actions(self) -> list[Action]:
        review = Action("review", self._review, ("r",), ReviewScreen.title, _("review"))
        actions = [review]
        if self.table.round:
            standings = Action(
                "standings", self._show_standings, ("enter",), _("Standings"), _("standings")
            )
            actions = [standings._replace(is_answer=True), review]
        elif self.is_seated:
            again = self.command(
                "again", c.PlayAgain(), ("enter",), _("Play again"), _("play again")
            )
            reopen = self.command(
                "reopen", c.Reopen(), ("c",), _("Change the rules"), _("change rules")
            )
            actions = [again._replace(is_answer=True), review, reopen]
        if self._is_between_rounds:
            actions.append(
                self.command("watch", c.Watch(), ("w",), _("Watch another table"), _("watch"))
            )
            actions.append(solo_action(self, _("practise")))
        if self.navigator.in_terminal and len(practice.summary(self.table)) > 1:
            # Translators: a key in the bottom line. It lists the cards that were got wrong.
            actions.append(Action("misses", self._show_misses, ("p",), brief=_("misses")))
        return [*actions, self.leaving()]

    def shown(self) -> None:
        if self._shown_at is None:
            self._shown_at = self.session.now()

    def takes_answer(self) -> bool:
        """A press that was meant for the last move must not deal the next game."""
        if not self._is_read and self._shown_at is not None:
            now = self.session.now()
            wait = _READING_SECONDS if self.snapshot.room.paced else 0
            has_rested = now - self.navigator.answered_at >= _BETWEEN_PRESSES_SECONDS
            self._is_read = has_rested and now - self._shown_at >= wait
        return self._is_read

    @property
    def _is_between_rounds(self) -> bool:
        return self.table.round is not None and self.is_seated

    def _review(self) -> None:
        review = self.session.do(c.GetReview())
        self.navigator.open(ReviewScreen(self.navigator, [lambda: review]))

    def _show_standings(self) -> None:
        self.navigator.open(StandingsScreen(self.navigator))

    def _show_misses(self) -> None:
        self.navigator.open(MissesScreen(self.navigator, practice.summary(self.table)))
