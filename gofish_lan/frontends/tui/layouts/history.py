"""The history shows a player's past games, their rating over time, and their record with others."""

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.history import (
    NO_GAMES,
    HistoryScreen,
    opponents,
    place_in,
    rating_note,
    rating_scale,
    record_against,
    records,
)
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.narration.words import day, games_counted

_RIVAL_COLUMNS = 28
_WIDEST = 120


@layout_for.register(HistoryScreen)
class HistoryLayout(Layout[HistoryScreen]):
    def draw(self, canvas: Canvas) -> None:
        history, body = self.screen.past.history, canvas.body.centred(_WIDEST, canvas.height)
        canvas.header(self.screen.title, games_counted(history.total))
        if not history.total:
            y = canvas.height // 2 - 2
            place_seabed(
                canvas,
                canvas.centred_paragraph(y, NO_GAMES, "dim") + 2,
            )
            return
        if body.width >= 72:
            body, rivals = body.split(_RIVAL_COLUMNS)
        else:
            rows = min(2 + len(records(history)), body.height // 4)
            body, rivals = body._replace(height=body.height - rows), body.row(-rows, rows)
        if self.screen.snapshot.room.has_ladder:
            chart = body.row(0, max(3, body.height // 4))
            self._draw_rating(canvas, chart)
            body = body.below(chart.height + (body.height > 18))
        self._draw_games(canvas, body)
        canvas.heading(rivals.x, rivals.y, self.screen.rivals_title, rivals.width)
        canvas.right(rivals.y + 1, self.screen.rivals_columns, "dim", rivals.right)
        for y, (name, rival) in enumerate(records(history)[: rivals.height - 2], rivals.y + 2):
            canvas.put(rivals.x, y, name)
            record = record_against(rival)
            canvas.right(y, record, "chat" if rival.ahead > rival.behind else "text", rivals.right)

    def _draw_rating(self, canvas: Canvas, box: Box) -> None:
        """Draw the ratings as a bar chart, with two steps of height in each row."""
        left, top, columns, rows = box.below(1)
        ratings = self.screen.past.history.ratings[-(columns - 6) :]
        canvas.heading(left, box.y, self.screen.rating_title, columns)
        if not ratings:
            canvas.paragraph(left, top, self.screen.no_rating, columns, "dim")
            return
        low, high = rating_scale(ratings)
        halves = 2 * rows
        heights = [halves - round((halves - 1) * (high - x) / (high - low)) for x in ratings]
        pitch = min(4, (columns - 6) // len(ratings))
        for row in range(rows):
            floor = halves - 2 * (row + 1)
            halves_filled = (max(0, min(2, height - floor)) for height in heights)
            cells = (" ▄█"[count] for count in halves_filled)
            bars = "".join((cell * max(1, pitch - 1)).ljust(pitch) for cell in cells)
            canvas.put(left + 6, top + row, bars, "water")
        canvas.put(left, top, f"{high:>5}", "dim")
        canvas.put(left, box.bottom - 1, f"{low:>5}", "dim")

    def _draw_games(self, canvas: Canvas, box: Box) -> None:
        x, top, columns, rows = box
        canvas.heading(x, top, _("Games"), columns)
        shown = scrolled(len(self.screen.past.games), self.screen.selected, rows - 1)
        for y, index in enumerate(shown, top + 1):
            game, selected = self.screen.past.games[index], index == self.screen.selected
            ink: Ink = "select" if selected else "text"
            canvas.band(y, ink, x, columns)
            canvas.fit(x, y, f"{cursor(selected)}{canvas.say(day(game.finished_at))}", 15, ink)
            start = max(x + 20, canvas.put(x + 15, y, place_in(game), ink) + 1)
            against = opponents(game)
            note = canvas.say(rating_note(game, self.screen.past.history))
            canvas.fit(start, y, against, box.right - start - max(4, width(note)) - 1, ink)
            canvas.right(y, note, ink, box.right)
            canvas.zone(Box(x, y, columns, 1), f"past {index}")
