"""The end of a game: the places, and the score of this table's games."""

from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.frontends.tui.art.moments import FISH
from gofish_lan.frontends.tui.art.move_log import MoveLog
from gofish_lan.frontends.tui.art.seats import sets_in_short
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.review import ReviewedGame, ReviewPage
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Stage
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.host.league.tournament import points_for
from gofish_lan.language.story import ending, verdict
from gofish_lan.language.words import counted, ordinal


class ResultPage(PageAtTable):
    def __init__(self, stage: Stage, handle: Handle, sight: Sight) -> None:
        super().__init__(stage, handle, sight)
        self._log = MoveLog()
        self._was_drawn = False

    def draw(self, canvas: Canvas) -> None:
        sight, view = self.sight, self.sight.view
        assert view is not None and view.outcome is not None
        outcome, self._was_drawn = view.outcome, True
        self._draw_header(canvas)
        canvas.centre(2, f"{FISH}   Game over   <°)))><", "water")
        alone_on_top = outcome.winners == [sight.me]
        cheer = (
            f"You win, {sight.names[sight.me]}!" if alone_on_top else verdict(outcome, sight.names)
        )
        canvas.centre(4, f"  ★ {cheer} ★  ", "good" if sight.me in outcome.winners else "notice")
        canvas.centre(5, ending(outcome), "dim")
        y = self._draw_places(canvas, 7, view, outcome)
        canvas.centre(y + 1, self._next_step(canvas), "accent")
        canvas.heading(2, y + 2, "Last moves", canvas.width - 4)
        size = (canvas.width - 4, canvas.height - y - 4)
        self._log.draw(canvas, y + 3, size, sight, view, self._handle.remarks())

    def keys(self) -> list[Key]:
        sight, handle = self.sight, self._handle
        plays_on = sight.me != WATCHER and not sight.round
        keys = [Key("enter", "play again", self._again)] * plays_on
        keys += [Key("enter", "standings", self._show_standings)] * bool(sight.round)
        keys += [Key("r", "review", self._review)]
        keys += [Key("c", "change rules" * sight.in_charge, handle.reopen)] * plays_on
        return [*keys, *self._log.keys(""), Key("escape", "lobby", handle.leave)]

    def _draw_places(self, canvas: Canvas, y: int, view: View, outcome: Outcome) -> int:
        sight, x = self.sight, (canvas.width - 76) // 2
        score = "Points" if sight.round else f"Wins in {counted(sight.games_played, 'game')}"
        canvas.put(x, y, f"{'Place':7}{'Player':24}Sets", "dim")
        canvas.right(y, score, "dim", x + 76)
        for seat in sorted(range(len(sight.seats)), key=outcome.places.__getitem__):
            y += 1
            player, mine = sight.seats[seat], seat == sight.me
            ink: Ink = "accent" if mine else "text"
            canvas.put(x, y, f"{'►' if mine else ' '} {ordinal(outcome.places[seat])}", ink)
            canvas.put(x + 7, y, player.label, ink)
            canvas.fit(x + 31, y, sets_in_short(view.sets[seat]), 33, ink)
            figure = f"+{points_for(outcome, seat)}" if sight.round else str(player.wins)
            canvas.right(y, "ready  " * player.ready + figure, ink, x + 76)
        return y + 1

    def _next_step(self, canvas: Canvas) -> str:
        sight = self.sight
        if sight.round:
            return "Stay here: the tournament goes on when every table has finished."
        if halt := self._handle.host.runtime.halt:
            return halt
        seconds = self._seconds_left(canvas)
        if seconds is not None:
            advice = "" if sight.me == WATCHER else " Enter hurries it, Esc leaves."
            return f"The next deal is in {seconds} s.{advice}"
        return "" if sight.me == WATCHER else "Press Enter to play again."

    def _again(self) -> None:
        if self._was_drawn:
            self._handle.again()

    def _review(self) -> None:
        game = ReviewedGame(self.sight.names, self._handle.review())
        self._stage.open(ReviewPage([lambda: game], self.sight.me, self._stage.close))

    def _show_standings(self) -> None:
        me = self._handle.player.id if self._handle.player else None
        self._stage.open(StandingsPage(self._handle.host, me, self._stage.close))
