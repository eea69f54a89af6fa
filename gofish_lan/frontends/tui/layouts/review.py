"""The review shows a game move by move, with all hands open."""

from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.cards import Card
from gofish_lan.frontends.screens.review import ReviewScreen
from gofish_lan.frontends.screens.table_talk import pond_label
from gofish_lan.frontends.tui.art.cards import draw_hand_in_line
from gofish_lan.frontends.tui.art.seats import sets_in_short
from gofish_lan.frontends.tui.table.hands import Marks, hand_of
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for

_ROWS_WITH_CARDS = 7


@layout_for.register(ReviewScreen)
class ReviewLayout(Layout[ReviewScreen]):
    def draw(self, canvas: Canvas) -> None:
        usual = canvas.language
        canvas.speak(usual.with_faces(self.screen.faces))
        self._draw_step(canvas)
        canvas.speak(usual)

    def _draw_step(self, canvas: Canvas) -> None:
        screen, step = self.screen, self.screen.cursor.step
        names, view = screen.cursor.review.names, step.position.public
        canvas.header(
            canvas.labels(screen.title, screen.game_label, screen.move_label), pond_label(view.pond)
        )
        self._draw_timeline(canvas, 1)
        left = max(0, canvas.width - 110) // 2
        y, room = 2, (canvas.height - 8) // len(names)
        has_cards = room >= _ROWS_WITH_CARDS and canvas.width >= 80
        pitch = _ROWS_WITH_CARDS if has_cards else max(1, min(3, room))
        for seat, name in enumerate(names):
            hand = step.position.hands[seat]
            ink = "notice" if seat == view.turn else "strong"  # The table marks it so too.
            end = canvas.fit(left + 2, y, name, 16 if pitch > 1 else 8, ink)
            if pitch > 1:
                sets = sets_in_short(canvas.language, view.sets[seat])
                canvas.fit(end + 2, y, sets, canvas.width - end - 3, "dim")
            if has_cards:
                # No card is raised here, so the name has that row.
                _place_hand(canvas, Box(left + 2, y, canvas.width - left - 4, 6), tuple(hand))
            else:
                draw_hand_in_line(canvas, left + (2 if pitch > 1 else 11), y + (pitch > 1), hand)
            y += pitch
        canvas.heading(left + 2, y, screen.told_title, canvas.width - 2 * left - 4)
        lesson = wrap(canvas.say(step.lesson), canvas.width - 6) if step.lesson else []
        lines = [
            line for text in screen.told for line in wrap(canvas.say(text), canvas.width - 4, "   ")
        ]
        for line in lines[: canvas.height - y - 1 - len(lesson)]:
            y += 1
            canvas.put(left + 2, y, line)
        for row, line in enumerate(lesson, y + 1):
            canvas.put(left + 2, row, line, "bad" if screen.is_costly else "water")

    def _draw_timeline(self, canvas: Canvas, y: int) -> None:
        columns, last = canvas.width - 4, max(1, self.screen.cursor.last)
        canvas.put(2, y, "─" * columns, "rule")
        for column in range(columns):
            canvas.zone(Box(2 + column, y, 1, 1), f"go_to {round(column * last / (columns - 1))}")
        for index in self.screen.cursor.review.misses():
            x = 2 + index * (columns - 1) // last
            canvas.put(x, y, "!", "bad")
            canvas.zone(Box(x, y, 1, 1), f"go_to {index}")
        canvas.put(2 + self.screen.cursor.move * (columns - 1) // last, y, "█", "water")


def _place_hand(canvas: Canvas, box: Box, hand: tuple[Card, ...]) -> None:
    hand_of(hand, box, 0, canvas.language).place(canvas, Marks())
