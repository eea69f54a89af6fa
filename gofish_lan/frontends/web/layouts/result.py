"""The end of a game: the places, and the score of this table's games."""

from gofish_lan.common.messages import Text, _, ngettext
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.web.cards import laid_sets
from gofish_lan.frontends.web.layouts.at_table import PageAtTable
from gofish_lan.frontends.web.layouts.review import ReviewSheet
from gofish_lan.frontends.web.move_log import MoveLog
from gofish_lan.frontends.web.parts import (
    actions,
    button,
    confetti,
    creature,
    line,
    panel,
    person,
)
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press, Window
from gofish_lan.host.api import commands as c
from gofish_lan.narration.race import race
from gofish_lan.narration.story import how_it_was_won, verdict
from gofish_lan.narration.words import ordinal, rating_change

_READING_MS = 800
"""A tap that was meant for the last move must not deal the next game."""


class ResultPage(PageAtTable):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._log = MoveLog()
        window.play("win")
        if self.snapshot.room.paced:
            window.effects["hold"] = _READING_MS

    def draw(self) -> Element:
        now, table, view = self.snapshot, self._table, self._table.view
        assert view is not None and view.outcome is not None
        places, winners = view.outcome.places, view.outcome.winners
        cheer = verdict(view.outcome, table.names)
        if winners == [table.me]:
            cheer = _("You win, {name}!", name=table.names[table.me])
        order = sorted(range(len(places)), key=lambda x: (places[x], view.counts[x]))
        lessons = practice.summary(table)
        summary = panel(
            _("Game over"),
            el("div.shoal", *(creature(table.seats[seat].badge) for seat in winners)),
            el("div", line(cheer, "cheer"), line(how_it_was_won(view, table.names)), role="status"),
            el("div.lesson", el("h3", _("Your practice")), *map(line, lessons))
            if lessons
            else None,
            self._buttons(),
            line(self._next_step(), "accent"),
            el("ol.board", *(self._row(view, seat, places[seat]) for seat in order)),
            line(self._rating(), "dim"),
            kind="summary",
        )
        moves = panel(_("Last moves"), self._log.draw(table, view, now.chat))
        return self._screen(
            "result",
            el("div.column", summary),
            el("div.column", moves),
            confetti(now) if table.me in (WATCHER, *winners) else None,
        )

    def on_again(self, press: Press) -> None:
        self.do(c.PlayAgain())

    def on_reopen(self, press: Press) -> None:
        self.do(c.Reopen())

    def on_review(self, press: Press) -> None:
        self.window.open(ReviewSheet(self.window, self.do(c.GetReview())))

    def _buttons(self) -> Element:
        allows = self.snapshot.allows
        return actions(
            button(_("Play again"), "again", "enter", "go.big", data_move=True)
            if allows(c.PlayAgain)
            else None,
            button(_("Standings"), "standings", "enter")
            if (self._table.round and allows(c.ListStandings))
            else None,
            button(_("Review"), "review", "r"),
            button(_("Change the rules"), "reopen", "c") if allows(c.Reopen) else None,
            button(_("Watch another table"), "watch", "w")
            if (self._table.round and allows(c.Watch))
            else None,
            button(_("Play against bots"), "solo", "s")
            if (self._table.round and allows(c.PlaySolo))
            else None,
        )

    def _row(self, view: View, number: int, place: int) -> Element:
        table, seat = self._table, self._table.seats[number]
        score = ngettext("{count} win", "{count} wins", seat.wins)
        if seat.points is not None:
            score = ngettext("{count} point", "{count} points", seat.points)
        note = _("not played") if seat.unplayed else _("ready") if seat.ready else None
        return el(
            "li.mine" if number == table.me else "li",
            el("span.place", ordinal(place)),
            person(seat.label, seat.badge),
            el("span.dim", race(view).lanes[number].figure),
            laid_sets(table.faces, view.sets[number]),
            el("span.accent", note) if note else None,
            el("b", score),
        )

    def _rating(self) -> Text | None:
        table = self._table
        if table.me == WATCHER or not (rating := table.seats[table.me].rating):
            return None
        change = rating_change(*rating)
        return _("Your rating is now {points} ({change}).", points=rating.after, change=change)

    def _next_step(self) -> Text | None:
        now, table, status = self.snapshot, self._table, self.snapshot.room.tournament
        if table.round and status and status.in_last_round:
            return _("The podium follows when every table has finished.")
        if self._table.round and now.allows(c.Watch):
            return _("Watch or practise meanwhile. You are fetched for the next round.")
        if table.round:
            return _("The tournament goes on when every table has finished.")
        if now.room.halt:
            return now.room.halt
        if (seconds := self._seconds_left()) is not None:
            return _("The next deal is in {seconds} s.", seconds=seconds)
        is_ready = table.me != WATCHER and table.seats[table.me].ready
        return _("Waiting for the others. Once more, and it deals now.") if is_ready else None
