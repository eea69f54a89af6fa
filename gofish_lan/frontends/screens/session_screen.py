"""These are the base classes of the screens that show a session with the host."""

import math
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from gofish_lan.common.messages import Text, _, all_of, in_a_row, ngettext, sentences
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Confirm
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.practice import pearls_counted
from gofish_lan.frontends.screens.screen import Screen, TextBox
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import Command
from gofish_lan.host.api.snapshots import Seat, Snapshot, TableView
from gofish_lan.narration.rule_text import goal_words

_ANSWERS: dict[str, Text] = {"yes": _("ready"), "no": _("sits out"), "": ""}


def answer_note(seat: Seat) -> Text:
    """Tell whether somebody wants the next game."""
    return _ANSWERS[seat.answer]


class SessionScreen(Screen):
    """This screen shows a session's snapshot, and sends it commands."""

    def __init__(self, navigator: SessionNavigator) -> None:
        self.navigator = navigator
        self.session = navigator.session

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def command(
        self,
        action_id: str,
        command: Command[Any],
        keys: tuple[str, ...] = (),
        label: Text = "",
        brief: Text = "",
    ) -> Action:
        """Make an action that sends a command, and is on offer while the host allows that."""
        effect = partial(self.session.do, command)
        return Action(action_id, effect, keys, label, brief, self.snapshot.allows(type(command)))


class ScreenAtTable(SessionScreen):
    """This is what the waiting room, the game and its result have in common."""

    @property
    def table(self) -> TableView:
        assert self.snapshot.table is not None
        return self.snapshot.table

    @property
    def text_box(self) -> TextBox | None:  # type: ignore[override]
        return self.navigator.question.text_box

    @property
    def is_seated(self) -> bool:
        return self.table.me != WATCHER

    @property
    def goal(self) -> Text:
        """Tell the game's goal or, in its place, who is waiting for a seat."""
        table = self.table
        goal: Text = goal_words(table.settings.rules)
        if table.is_final:
            return in_a_row([_("The final"), goal])
        if names := [x.name for x in table.waiting if x.answer == "yes" and x.tag != "away"]:
            goal = ngettext(
                "{names} is waiting to play",
                "{names} are waiting to play",
                len(names),
                names=all_of(names),
            )
        return in_a_row([_("private"), goal]) if table.settings.private else goal

    @property
    def party_tally(self) -> Text:
        """Tell the party's wins at all tables, except in a final, which has a score of its own."""
        return "" if self.table.is_final else party_line(self.table)

    @property
    def own_pearls(self) -> Text:
        """Tell this player's pearls in practice, and in a lesson the class's too."""
        table = self.table
        if not (table.practice and table.view and table.has_seat):
            return ""
        pearls = pearls_counted(table.practice.pearls)
        if table.practice.team is None:
            return pearls
        # Translators: such as: 3 pearls, the class has 120
        line = _("{pearls}, the class has {number}")
        return line.filled(pearls=pearls, number=table.practice.class_pearls)

    @property
    def about_a_seat(self) -> Text:
        """Tell somebody who is not in this game how they stand for the next."""
        if self.table.answer == "yes":
            return _("You are in the next game. Until then you can watch and chat.")
        if self.table.answer == "no":
            return self.about_sitting_out
        if not self.seat_actions():
            return ""
        return self.navigator.worded(_("Press Enter for a seat in the next game."), taps="")

    @property
    def about_sitting_out(self) -> Text:
        keys = _("You are sitting out. Press Enter to play again.")
        return self.navigator.worded(keys, taps=_("You are sitting out."))

    @property
    def still_waiting(self) -> Text:
        """Name those who have yet to say whether they want another game."""
        if not self.table.awaited:
            return ""
        waiting = _("Waiting for {names}.", names=all_of(self.table.awaited))
        if not self.starting_without().offered:
            return waiting
        keys = sentences(waiting, _("Press s to start without them."))
        return self.navigator.worded(keys, taps=waiting)

    def starting_without(self) -> Action:
        table, label = self.table, _("Start without them")
        action = self.command("without", c.StartWithoutThem(), ("s",), label, _("start now"))
        ready = sum(x.answer == "yes" or x.is_house_bot for x in (*table.seats, *table.waiting))
        return action._replace(offered=action.offered and ready > 1)

    def sitting_out(self) -> list[Action]:
        table = self.table
        people = sum(not seat.is_house_bot for seat in (*table.seats, *table.waiting))
        if people < 2 or table.answer == "no":
            return []
        return [self.command("skip", c.SkipNextGame(), ("n",), _("Sit out"), _("sit out"))]

    def seat_actions(self) -> list[Action]:
        if self.table.round or self.table.answer == "yes" or not self.snapshot.allows(c.AskForSeat):
            return []
        label = _("Join the next game")
        return [self.command("seat", c.AskForSeat(), ("enter",), label, _("join the next game"))]

    def split_action(self) -> Action:
        label = _("Make two tables") if self.snapshot.allows(c.Split) else ""
        return self.command("split", c.Split(), ("t",), label, _("two tables"))

    def final_action(self) -> Action:
        label = _("Call the final") if self.snapshot.allows(c.CallFinal) else ""
        return self.command("final", c.CallFinal(), ("f",), label, _("final"))

    @property
    def split_offer(self) -> Text:
        if not self.snapshot.allows(c.Split):
            return ""
        keys = _("There are more players than seats. Press t to make two tables.")
        return self.navigator.worded(keys, taps=_("There are more players than seats."))

    @property
    def round_clock(self) -> Text:
        status = self.snapshot.room.event
        if status and (self.table.round or not status.over):
            return status.label(self.session.now())
        return ""

    @property
    def seconds_left(self) -> int | None:
        """Return what is left of the table's own countdown.

        It is hidden while a question is shown, so that it never hurries an answer.
        """
        if self.table.deadline is None or self.navigator.question.shown:
            return None
        return math.ceil(max(0, self.table.deadline - self.session.now()))

    def next_change(self) -> float | None:
        now, deadline = self.session.now(), self.table.deadline
        if deadline is not None and deadline > now:
            return now + (deadline - now) % 1
        return now + 1 if self.round_clock else None

    def going_back(self) -> list[Action]:
        """Make a browser's Back ask first in mid-match, since it is easily pressed by mistake."""
        if not self.table.in_mid_match:
            return []
        text = _("The match is not over yet. Your wins are kept if you come back.")
        leave = partial(self.session.do, c.Leave())
        question = Confirm(self.navigator, _("Leave the table?"), text, leave)
        return [Action("back", partial(self.navigator.open, question), ("back",))]

    def leaving(self) -> Action:
        if self.table.has_seat:
            return self.command("leave", c.Leave(), ("escape",), _("Leave"), _("lobby"))
        return self.command("leave", c.Leave(), ("escape",), _("Stop watching"), _("stop watching"))


def party_line(table: TableView) -> Text:
    """Tell the one score of a party that plays at several tables."""
    # Translators: the games that each of them has won. Such as: 2 for Ben and Cy
    each = _("{wins} for {names}")
    wins = [
        each.filled(wins=count, names=all_of(name for name, _count in equals))
        for count, equals in groupby(table.party_wins, key=itemgetter(1))
    ]
    if not wins or table.practises:
        return ""
    return _("Wins at all tables: {wins}.", wins=in_a_row(wins))
