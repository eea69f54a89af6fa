"""The end of a game: the places, and the score of this table's games."""

from gofish_lan.common.messages import Text, _, ngettext, sentences
from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.frontends.tui.art.moments import FISH
from gofish_lan.frontends.tui.art.move_log import MoveLog
from gofish_lan.frontends.tui.art.seats import sets_in_short
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.review import ReviewPage
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.language.story import ending, verdict
from gofish_lan.language.words import ordinal, rating_change


class ResultPage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._log = MoveLog()
        self._was_shown = False

    def draw(self, canvas: Canvas) -> None:
        table, view = self._table, self._table.view
        assert view is not None and view.outcome is not None
        outcome = view.outcome
        self._draw_header(canvas)
        canvas.centre(2, "   ".join([FISH, canvas.say(_("Game over")), "<°)))><"]), "water")
        if outcome.winners == [table.me]:
            cheer = _("You win, {name}!", name=table.names[table.me])
        else:
            cheer = verdict(outcome, table.names)
        ink: Ink = "good" if table.me in outcome.winners else "notice"
        canvas.centre(4, f"  ★ {canvas.say(cheer)} ★  ", ink)
        canvas.centre(5, ending(outcome), "dim")
        y = self._draw_places(canvas, 7, view, outcome)
        if table.me != WATCHER and (rating := table.seats[table.me].rating):
            change = _("Your rating is now {points} ({change}).", change=rating_change(*rating))
            canvas.centre(y, change.filled(points=rating.after), "water")
        canvas.centre(y + 1, self._next_step(canvas), "accent")
        canvas.heading(2, y + 2, _("Last moves"), canvas.width - 4)
        size = (canvas.width - 4, canvas.height - y - 4)
        self._log.draw(canvas, y + 3, size, table, view, self.snapshot.chat)

    def shown(self, canvas: Canvas) -> None:
        self._was_shown = True
        self._log.shown(canvas)

    def keys(self) -> list[Key]:
        keys = [Key("r", _("review"), self._review)]
        if self.snapshot.allows(c.PlayAgain):
            again = Key("enter", _("play again"), self._again)
            keys = [again, *keys, self._key("c", _("change rules"), c.Reopen())]
        elif self.snapshot.allows(c.ListStandings):
            keys.insert(0, Key("enter", _("standings"), self._show_standings))
        if self.snapshot.allows(c.Watch):
            keys += [
                self._key("w", _("watch"), c.Watch()),
                self._key("s", _("practise"), c.PlaySolo()),
            ]
        return [*keys, *self._log.keys(""), self._key("escape", _("lobby"), c.Leave())]

    def _draw_places(self, canvas: Canvas, y: int, view: View, outcome: Outcome) -> int:
        table, x = self._table, (canvas.width - 76) // 2
        wins = ngettext("Wins in {count} game", "Wins in {count} games", table.games_played)
        for left, title in ((0, _("Place")), (7, _("Player")), (31, _("Sets"))):
            canvas.put(x + left, y, title, "dim")
        canvas.right(y, _("Points") if table.round else wins, "dim", x + 76)
        for seat in sorted(range(len(table.seats)), key=outcome.places.__getitem__):
            y += 1
            player, mine = table.seats[seat], seat == table.me
            ink: Ink = "accent" if mine else "text"
            place = canvas.say(ordinal(outcome.places[seat]))
            canvas.put(x, y, f"{'►' if mine else ' '} {place}", ink)
            canvas.put(x + 7, y, player.label, ink)
            canvas.fit(x + 31, y, sets_in_short(view.sets[seat]), 30, ink)
            figure = str(player.wins) if player.points is None else f"+{player.points}"
            ready = canvas.say(_("ready")) + "  " if player.ready else ""
            if player.unplayed:
                ready = canvas.say(_("not played")) + "  "
            canvas.right(y, ready + figure, ink, x + 76)
        return y + 1

    def _next_step(self, canvas: Canvas) -> Text:
        seated = self._table.me != WATCHER
        if self.snapshot.allows(c.Watch):
            return _("Press w to watch or s to practise. You are fetched for the next round.")
        if self._table.round:
            return _("The tournament goes on when every table has finished.")
        if halt := self.snapshot.room.halt:
            return halt
        if (seconds := self._seconds_left(canvas)) is not None:
            due = _("The next deal is in {seconds} s.", seconds=seconds)
            return sentences(due, _("Enter hurries it, Esc leaves.")) if seated else due
        if seated and self._table.seats[self._table.me].ready:
            return _("Waiting for the others. Enter deals now.")
        return _("Press Enter to play again.") if seated else ""

    def _again(self) -> None:
        if self._was_shown:
            self._session.do(c.PlayAgain())

    def _review(self) -> None:
        review = self._session.do(c.GetReview())
        self._window.open(ReviewPage([lambda: review], self._window.close))

    def _show_standings(self) -> None:
        self._window.open(StandingsPage(self._window, self._session))
