"""The result screen shows a game's places, and the score of this table's games."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from gofish_lan.common.messages import Text, _, all_of, ngettext, sentences
from gofish_lan.engine.events import Out
from gofish_lan.engine.result import Result
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.copying import CopyScreen
from gofish_lan.frontends.screens.lobby import solo_action
from gofish_lan.frontends.screens.move_log import MoveLog
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.review import ReviewScreen
from gofish_lan.frontends.screens.session_screen import ScreenAtTable, answer_note
from gofish_lan.frontends.screens.standings import StandingsScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.moments import moments
from gofish_lan.narration.race import race
from gofish_lan.narration.rule_text import LEVEL_NAMES, match_goal
from gofish_lan.narration.sides import SIDE_NAMES, score_line, with_sign
from gofish_lan.narration.story import (
    how_it_was_won,
    match_verdict,
    verdict,
    who_gave_up,
    why_nobody_won,
)
from gofish_lan.narration.words import ordinal, rating_change

GAME_OVER = _("Game over")
YOU_WIN = _("You win!")
_READING_SECONDS = 0.8
_BETWEEN_PRESSES_SECONDS = 0.45
"""An Enter that comes sooner than this after the last is being held down, or hammered."""


def finishing_order(view: View, result: Result) -> list[int]:
    """Return the seats, the winner first. Those who share a place stand by how close they came."""
    seats = range(len(result.places))
    return sorted(
        seats, key=lambda seat: (result.places[seat], *_distance_from_winning(view, seat))
    )


def place_shown(result: Result, seat: int) -> Text:
    """Name a seat's place. In teams there is only winning and losing, so losers have none."""
    return "" if result.has_teams and result.places[seat] > 1 else ordinal(result.places[seat])


def why_won(table: TableView, view: View, result: Result) -> Text:
    """Tell how the game was decided, but never credit going out to somebody whose bot did it."""
    if table.practises and result.unplayed:
        return ""  # Any explanation would tell the others who was idle.
    gave_up = who_gave_up(result, table.names)
    first_out = next((event.seat for event in view.events if type(event) is Out), None)
    is_overruled = first_out in result.unplayed and not view.rules.play_for_places
    by_a_bot = _("A bot went out, which ends the game.")
    how = by_a_bot if is_overruled else how_it_was_won(view, table.names)
    score = score_line(view) if view.rules.teams else ""
    return sentences(*filter(None, (score, how, why_nobody_won(result, table.names), gave_up)))


def big_moments(table: TableView, view: View) -> Sequence[Text]:
    """Tell the game's big moments. In practice, their room goes to the cards that were missed."""
    return () if table.practises else moments(view, table.names)


def lines_to_copy(table: TableView) -> list[Text]:
    """Tell the result for pasting. Practice has no such lines, since it shows nobody as last."""
    view, result = table.view, table.result
    if view is None or result is None or table.practises:
        return []
    lanes = race(view).lanes
    places = (
        _(
            "{place}: {name}, {score}",
            place=ordinal(result.places[seat]),
            name=table.seats[seat].label,
            score=lanes[seat].figure,
        )
        for seat in finishing_order(view, result)
    )
    return [_("Go Fish: {news}", news=verdict(result, table.names)), *places]


def what_follows_a_round(now: Snapshot) -> Text:
    """Tell what follows a game of a lesson, or of a tournament's last round."""
    status = now.room.event
    if status and status.lesson_goes_on:
        has_time = status.seconds_left > 0
        return _("The next game starts in a moment.") if has_time else _("The podium comes next.")
    if status and status.in_last_round:
        is_on = status.stage == "playing"
        return _("The podium follows when every table has finished.") if is_on else status.line()
    return ""


def _distance_from_winning(view: View, seat: int) -> tuple[int, int]:
    cards, sets = view.counts[seat], len(view.sets[seat])
    return (cards, -sets) if view.rules.goal == "first-out" else (-sets, -cards)


def match_line(table: TableView) -> Text:
    if winners := [seat.name for seat in table.seats if seat.id in table.match_winners]:
        return match_verdict(winners, table.is_final)
    if table.round or table.practises or not table.settings.wins_needed:
        return ""
    return match_goal(table.settings.wins_needed)


def wins_of_those_not_playing(table: TableView) -> list[Text]:
    return [
        ngettext(
            "{name} sat this one out, and has {count} win.",
            "{name} sat this one out, and has {count} wins.",
            seat.wins,
            name=seat.name,
        )
        for seat in table.waiting
        if seat.wins
    ]


def next_level(table: TableView, result: Result) -> str | None:
    """Return the level above the best bot's, if this player has just beaten bots alone."""
    rivals = [seat.level for seat in table.seats if seat.level]
    is_alone = len(rivals) == len(table.seats) - 1 and not (table.waiting or table.round)
    if not (is_alone and result.winners == [table.me]):
        return None
    levels = list(LEVEL_NAMES)
    above = levels[max(map(levels.index, rivals)) + 1 :]
    return above[0] if above else None


def rating_line(table: TableView) -> Text:
    rating = None if table.me == WATCHER else table.seats[table.me].rating
    if rating is None:
        return ""
    # A finalist may come back to this result after other games.
    line = _("Your rating after this game: {points} ({change}).")
    return line.filled(points=rating.after, change=rating_change(*rating))


def seat_label(table: TableView, seat: int) -> Text:
    player = table.seats[seat]
    if player.side is None:
        return player.label
    return with_sign(player.side, player.label)


def seat_note(table: TableView, result: Result, seat: int) -> Text:
    if seat in result.gave_up:
        return _("gave up")
    answer = answer_note(table.seats[seat])
    return _("not played") if seat in result.unplayed and not answer else answer


class ResultScreen(ScreenAtTable):
    """This screen follows a game, and offers whatever comes next at that table."""

    log_title = _("Last moves")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.log: MoveLog[Any] = MoveLog()
        self.cheered_at = self.session.now() if navigator.may_move() else None
        self._shown_at: float | None = None
        self._is_read = False
        self.moments = big_moments(self.table, self.view)
        navigator.cues.append("match" if self.table.match_winners else "over")

    @property
    def view(self) -> View:
        assert self.table.view is not None
        return self.table.view

    @property
    def result(self) -> Result:
        assert self.table.result is not None
        return self.table.result

    @property
    def title_of_result(self) -> Text:
        return _("Match over") if self.table.match_winners else GAME_OVER

    @property
    def headline(self) -> Text:
        """Tell the result in few enough letters to be drawn large."""
        table, result = self.table, self.result
        if table.match_winners:
            has_won = table.me != WATCHER and table.seats[table.me].id in table.match_winners
            return _("Champion!") if has_won else _("Match over")
        if result.has_teams and result.winners:
            return _("{side} win!", side=SIDE_NAMES[result.sides[result.winners[0]]])
        return YOU_WIN if result.winners == [table.me] else self.cheer

    @property
    def cheer(self) -> Text:
        if self.table.match_winners:
            return match_line(self.table)
        if self.result.winners == [self.table.me] and not self.result.has_teams:
            return _("You win, {name}!", name=self.table.names[self.table.me])
        return verdict(self.result, self.table.names)

    @property
    def about_the_match(self) -> Text:
        """Tell how the match stands.

        A match that is won is the headline, so then the last game's verdict is told here.
        """
        table = self.table
        first = verdict(self.result, table.names) if table.match_winners else match_line(table)
        if table.is_final and table.match_winners:
            return ""
        others = [] if self.party_tally or table.practises else wins_of_those_not_playing(table)
        return sentences(*filter(None, (first, *others)))

    @property
    def how_it_was_won(self) -> Text:
        return why_won(self.table, self.view, self.result)

    @property
    def next_step(self) -> Text:
        table, room, worded = self.table, self.snapshot.room, self.navigator.worded
        if self.text_box and not table.round:
            return self.navigator.question.what_follows
        if table.round and (follows := what_follows_a_round(self.snapshot)):
            return follows
        if self._is_between_rounds:
            keys = _("Press w to watch or s to play bots. You will be called for the next round.")
            return worded(
                keys, taps=_("Watch or play bots meanwhile. You will be called for the next round.")
            )
        if table.round:
            return _("The tournament goes on when every table has finished.")
        if room.halt:
            return room.halt
        if any(each.is_to_a_final for each in self.snapshot.invitations):
            keys = _("You are in the final! Press y to go there.")
            return worded(keys, taps=_("You are in the final!"))
        if self.split_offer:
            return self.split_offer
        if not table.has_seat:
            return self.about_a_seat
        if table.answer == "no":
            return self.about_sitting_out
        if table.answer == "yes":
            return self.still_waiting or _("Nobody else has said yes yet.")
        if level := next_level(self.table, self.result):
            keys = _(
                "Press Enter to play again, or l to take on the {level}.", level=LEVEL_NAMES[level]
            )
            return worded(keys, taps="")
        if self.snapshot.allows(c.CallFinal):
            keys = _("Press Enter to play again, or f to call a final of {names}.")
            return worded(keys.filled(names=all_of(table.finalists)), taps="")
        if table.final_at:
            keys = _("Press Enter to play again. To watch the final, press Esc and choose {code}.")
            taps = _("To watch the final, leave this table and choose {code}.")
            return worded(keys.filled(code=table.final_at), taps=taps.filled(code=table.final_at))
        if table.is_final and table.match_winners:
            keys = _("That was the final. Press Esc to join the others, or Enter to play for fun.")
            return worded(keys, taps="")
        if table.match_winners:
            return worded(_("Press Enter to start a new match."), taps="")
        return worded(_("Press Enter to play again."), taps="")

    def actions(self) -> list[Action]:
        if answering := self.navigator.question.actions():
            return [*answering, self.leaving()]
        review = Action("review", self._review, ("r",), ReviewScreen.title, _("review"))
        actions = [review]
        if self._is_in_lesson:
            actions = []
        elif self.table.round:
            standings = Action(
                "standings", self._show_standings, ("enter",), _("Standings"), _("standings")
            )
            actions = [standings._replace(is_answer=True), review]
        elif self.table.has_seat:
            actions = [*self._rematch_actions(), review, self._reopening()]
        else:
            actions = [*self.seat_actions(), review]
        if self._is_between_rounds:
            actions.append(
                self.command("watch", c.Watch(), ("w",), _("Watch another table"), _("watch"))
            )
            actions.append(solo_action(self, _("play bots")))
        copying = [] if self.table.practises else [self._copying()]
        return [*actions, self.leaving(), *copying, *self.going_back()]

    def shown(self) -> None:
        if self._shown_at is None:
            self._shown_at = self.session.now()

    @property
    def prompt_id(self) -> Hashable:
        return self.navigator.question.shown

    def takes_answer(self) -> bool:
        """Take no answer until the result could be read, and the key has rested.

        A press that was meant for the last move must not deal the next game.
        """
        if self.text_box:
            return True
        if not self._is_read and self._shown_at is not None:
            now = self.session.now()
            wait = _READING_SECONDS if self.snapshot.room.paced else 0
            has_rested = now - self.navigator.answered_at >= _BETWEEN_PRESSES_SECONDS
            self._is_read = has_rested and now - self._shown_at >= wait
        return self._is_read

    @property
    def _is_in_lesson(self) -> bool:
        status = self.snapshot.room.event
        return bool(self.table.round and status and status.lesson_goes_on)

    @property
    def _is_between_rounds(self) -> bool:
        return self.table.round is not None and self.is_seated and not self._is_in_lesson

    def _rematch_actions(self) -> list[Action]:
        # The button stays after a yes, so that a second tap cannot land on another.
        again = self.command("again", c.PlayAgain(), ("enter",), _("Play again"), _("play again"))
        if self.table.answer == "yes":
            again = again._replace(label=_("You are in"), brief="")
        actions = [
            again._replace(is_answer=True),
            self.starting_without(),
            self.split_action(),
            self.final_action(),
        ]
        if level := next_level(self.table, self.result):
            label = _("Take on the {level}", level=LEVEL_NAMES[level])
            actions.append(
                Action("level", partial(self._take_on, level), ("l",), label, _("next level"))
            )
        return [*actions, *self.sitting_out()]

    def _reopening(self) -> Action:
        return self.command("reopen", c.Reopen(), ("c",), _("Change the rules"), _("change rules"))

    def _copying(self) -> Action:
        return Action("copy", self._copy, ("p",), CopyScreen.title, _("copy"))

    def _copy(self) -> None:
        self.navigator.open(CopyScreen(self.navigator, lines_to_copy(self.table)))

    def _take_on(self, level: str) -> None:
        self.navigator.prefer(c.Prefer(level=level))
        self.session.do(c.PlaySolo(level))

    def _review(self) -> None:
        review = self.session.do(c.GetReview())
        self.navigator.open(ReviewScreen(self.navigator, [lambda: review]))

    def _show_standings(self) -> None:
        self.navigator.open(StandingsScreen(self.navigator))
