"""The end of a game: the places, and the score of this table's games."""

from functools import partial

from gofish_lan.common.messages import Text, _, ngettext, sentences
from gofish_lan.common.safe_text import width
from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.tui.art.confetti import draw_confetti
from gofish_lan.frontends.tui.art.letters import capitals, draw_large, lettered
from gofish_lan.frontends.tui.art.move_log import MoveLog
from gofish_lan.frontends.tui.art.sea import FISH, FISH_LEFT, draw_badge, place_seabed
from gofish_lan.frontends.tui.art.seats import Sitter, draw_sets
from gofish_lan.frontends.tui.layouts.at_table import PageAtTable
from gofish_lan.frontends.tui.layouts.practice import MissesPage, draw_summary
from gofish_lan.frontends.tui.layouts.review import ReviewPage
from gofish_lan.frontends.tui.layouts.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.narration.race import cards_left
from gofish_lan.narration.story import how_it_was_won, verdict
from gofish_lan.narration.words import ordinal, rating_change

_READING_SECONDS = 0.8
_BETWEEN_PRESSES_SECONDS = 0.45
"""An Enter that comes sooner than this after the last is being held down, or hammered."""


class ResultPage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._log = MoveLog()
        self._shown_at: float | None = None
        self._cheered_at = session.now() if window.may_move() else None
        self._is_read = False

    def draw(self, canvas: Canvas) -> None:
        table, view = self._table, self._table.view
        assert view is not None and view.outcome is not None
        self._draw_header(canvas)
        is_grand = canvas.height >= 20 + 4 * len(table.seats) + 4 and canvas.width >= 106
        body = canvas.body.centred(130 if is_grand else 90, canvas.height)
        draw_confetti(canvas, self._cheered_at, min(canvas.height, 24))
        y = self._draw_cheer(canvas, body, view.outcome)
        y = canvas.centred_paragraph(y, how_it_was_won(view, table.names), "text")
        y = self._draw_places(
            canvas, body.below(y - body.y + (canvas.height >= 21)), view, is_grand
        )
        if table.me != WATCHER and (rating := table.seats[table.me].rating):
            change = _("Your rating is now {points} ({change}).", change=rating_change(*rating))
            canvas.centre(y, change.filled(points=rating.after), "water")
            y += 1
        y = canvas.centred_paragraph(y + (canvas.height - y > 4), self._next_step(canvas), "accent")
        log = body.below(y - body.y + (canvas.height - y > 6))
        if summary := practice.summary(table):
            draw_summary(canvas, log, summary)
        elif log.height > 1:
            canvas.heading(log.x, log.y, _("Last moves"), log.width)
            rows = log.height - 1 if log.height < 12 else max(6, log.height - 10)
            self._log.place(canvas, log.row(1, rows), table, view, self.snapshot.chat, settled=True)
            place_seabed(canvas, log.y + rows + 1)

    def shown(self, canvas: Canvas) -> None:
        self._shown_at = canvas.now if self._shown_at is None else self._shown_at
        self._log.shown(canvas)

    def keys(self) -> list[Key]:
        keys = [Key("r", _("review"), self._review)]
        if self.snapshot.allows(c.PlayAgain):
            again = Key("enter", _("play again"), self._on_purpose(self._doing(c.PlayAgain())))
            keys = [again, *keys, self._key("c", _("change rules"), c.Reopen())]
        elif self._table.round and self.snapshot.allows(c.ListStandings):
            keys.insert(0, Key("enter", _("standings"), self._on_purpose(self._show_standings)))
        if self._table.round and self.snapshot.allows(c.Watch):
            keys += [
                self._key("w", _("watch"), c.Watch()),
                self._key("s", _("practise"), c.PlaySolo()),
            ]
        if len(summary := practice.summary(self._table)) > 1:
            misses = partial(self._window.open, MissesPage(self._window, summary))
            # Translators: a key in the bottom line. It lists the cards that were got wrong.
            keys.append(Key("p", _("misses"), misses))
        return [*keys, *self._log.keys(""), self._key("escape", _("lobby"), c.Leave())]

    def _draw_cheer(self, canvas: Canvas, body: Box, outcome: Outcome) -> int:
        """Returns the row after it."""
        table, y = self._table, body.y
        cheer = headline = verdict(outcome, table.names)
        if outcome.winners == [table.me]:
            cheer, headline = _("You win, {name}!", name=table.names[table.me]), _("You win!")
        canvas.centre(y, "   ".join([FISH, canvas.say(_("Game over")), FISH_LEFT]), "water")
        spare = body.height - len(table.seats) - (15 if table.picks else 11)
        rows = 7 if spare >= 17 else 3 if spare >= 3 else 0
        if lettered(canvas, capitals(canvas.say(headline)), canvas.width, rows):
            draw_large(canvas, Box(0, y + 1, canvas.width, rows), headline, "accent")
            y += rows
        ink: Ink = "good" if table.me in outcome.winners else "notice"
        return canvas.centred_paragraph(y + 1, f" ★ {canvas.say(cheer)} ★ ", ink)

    def _draw_places(self, canvas: Canvas, box: Box, view: View, is_grand: bool) -> int:
        """Returns the row after them."""
        assert view.outcome is not None
        table, y, places = self._table, box.y, view.outcome.places
        races_out, is_narrow = view.rules.goal == "first-out", box.width < 72
        name = box.x + max(6 if is_narrow else 7, width(canvas.say(_("Place"))) + 1)
        figures = name + (18 if is_narrow else 28)
        held = max(15, *(width(canvas.say(cards_left(count))) + 2 for count in view.counts))
        if not is_narrow and any(each.unplayed for each in table.seats):
            after = held + width(canvas.labels(_("no sets"), _("not played"))) + 4
            figures = max(name + 22, min(figures, box.right - after))
        wins = ngettext("Wins in {count} game", "Wins in {count} games", table.games_played)
        canvas.put(box.x, y, _("Place"), "dim")
        canvas.put(name, y, _("Player"), "dim")
        canvas.right(y, _("Points") if table.round else wins, "dim", box.right)
        for seat in sorted(range(len(places)), key=lambda x: (places[x], view.counts[x])):
            y += (4 if y > box.y else 2) if is_grand else 1
            player, mine = table.seats[seat], seat == table.me
            ink: Ink = "accent" if mine else "text"
            canvas.put(box.x, y, f"{'►' if mine else ' '}{canvas.say(ordinal(places[seat]))}", ink)
            x = name if is_narrow else draw_badge(canvas, name, y, player.badge)
            canvas.fit(x, y, player.label, figures - x - 1, ink)
            x = figures
            if races_out:
                canvas.put(x, y, cards_left(view.counts[seat]), ink)
                x += held
            if not (races_out and is_narrow):
                sets = Box(x, y - is_grand, box.right - x - 6, 3 if is_grand else 1)
                draw_sets(canvas, sets, Sitter("", 0, 0, view.sets[seat], races_out, False))
            figure = str(player.wins) if player.points is None else f"+{player.points}"
            note = _("not played") if player.unplayed else _("ready") if player.ready else ""
            canvas.right(y, f"{canvas.padded(note) if note else ''} {figure}", ink, box.right)
        return y + 1 + is_grand

    def _next_step(self, canvas: Canvas) -> Text:
        seated = self._table.me != WATCHER
        status = self.snapshot.room.tournament
        if self._table.round and status and status.in_last_round:
            return _("The podium follows when every table has finished.")
        if self._table.round and self.snapshot.allows(c.Watch):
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

    def _on_purpose(self, action: Action) -> Action:
        return lambda: self._is_deliberate() and action()

    def _is_deliberate(self) -> bool:
        if not self._is_read and self._shown_at is not None:
            wait = _READING_SECONDS if self.snapshot.room.paced else 0
            rested = self._window.since_last_enter() >= _BETWEEN_PRESSES_SECONDS
            self._is_read = rested and self._session.now() - self._shown_at >= wait
        return self._is_read

    def _review(self) -> None:
        review = self._session.do(c.GetReview())
        self._window.open(ReviewPage([lambda: review], self._window.close))

    def _show_standings(self) -> None:
        self._window.open(StandingsPage(self._window, self._session))
