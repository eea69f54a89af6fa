"""The result shows how a game ended: the places, and the score of this table's games."""

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.result import (
    ResultScreen,
    finishing_order,
    place_shown,
    rating_line,
    seat_label,
    seat_note,
)
from gofish_lan.frontends.tui.art.confetti import draw_confetti
from gofish_lan.frontends.tui.art.creatures import (
    CREATURE_COLUMNS,
    CREATURE_ROWS,
    draw_dot,
    place_creature,
)
from gofish_lan.frontends.tui.art.letters import capitals, draw_large, lettered
from gofish_lan.frontends.tui.art.move_log import LogScroller
from gofish_lan.frontends.tui.art.question import draw_question, lay_out_question
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.art.seats import sets_in_short
from gofish_lan.frontends.tui.layouts.at_table import draw_table_header
from gofish_lan.frontends.tui.layouts.practice import MissesScreen, draw_summary
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, own_mark
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.narration.race import cards_left

_ROWS_FOR_NEXT_STEP = 3
_SPACIOUS_ROWS = 21


@layout_for.register(ResultScreen)
class ResultLayout(Layout[ResultScreen]):
    def __init__(self, screen: ResultScreen) -> None:
        super().__init__(screen)
        self._log = LogScroller(screen.log)

    def draw(self, canvas: Canvas) -> None:
        screen, table, view = self.screen, self.screen.table, self.screen.view
        draw_table_header(canvas, screen, screen.own_pearls)
        body = canvas.body.centred(90, canvas.height)
        y = self._draw_cheer(canvas, body)
        y = canvas.centred_paragraph(y, screen.how_it_was_won, "text")
        if not table.practises:
            gap = 1 if canvas.height >= _SPACIOUS_ROWS else 0
            y = self._draw_places(canvas, body.below(y - body.y + gap), view)
        y = _after_gap(canvas, y, rows_needed=8)
        y = canvas.centred_paragraph(y, screen.about_the_match, "dim")
        if tally := screen.party_tally:
            y = canvas.centred_paragraph(y, tally, "dim")
        y = canvas.centred_paragraph(y, rating_line(table), "water")
        spare = canvas.height - y - _ROWS_FOR_NEXT_STEP
        for moment in screen.moments[: max(0, spare)]:
            canvas.centre(y, moment, "dim")
            y += 1
        top = _after_gap(canvas, y, rows_needed=4)
        y = canvas.centred_paragraph(top, screen.next_step, "accent")
        if not screen.split_offer:
            canvas.zone(Box(0, top, canvas.width, y - top), "again" if table.has_seat else "seat")
        log = body.below(_after_gap(canvas, y, rows_needed=6) - body.y)
        if sheet := lay_out_question(canvas, screen.navigator.question, log):
            canvas.centred_paragraph(log.y, screen.navigator.question.verdict, "text")
            draw_question(canvas, sheet, None)
        elif summary := practice.result_lines(table):
            draw_summary(canvas, log, summary)
        elif log.height > 3 or (log.height > 1 and screen.snapshot.chat):
            canvas.heading(log.x, log.y, screen.log_title, log.width)
            rows = log.height - 1 if log.height < 12 else max(6, log.height - 10)
            self._log.place(canvas, log.row(1, rows), table, screen.snapshot.chat)
            place_seabed(canvas, log.y + rows + 1)

    def shown(self, canvas: Canvas) -> None:
        self._log.shown(canvas)

    def actions(self) -> list[Action]:
        actions = self._log.actions(brief="")
        if len(practice.result_lines(self.screen.table)) > 1:
            # Translators: a key in the bottom line. It lists the cards that were got wrong.
            return [Action("misses", self._show_misses, ("p",), brief=_("misses")), *actions]
        return actions

    def _show_misses(self) -> None:
        navigator = self.screen.navigator
        navigator.open(MissesScreen(navigator, practice.result_lines(self.screen.table)))

    def _draw_cheer(self, canvas: Canvas, body: Box) -> int:
        """Draw the verdict beside the winner's creature, and return the row after them."""
        screen, table = self.screen, self.screen.table
        rows_below = len(table.seats) + (12 if table.practises else 11)
        spare = body.height - rows_below
        scale = max(0, min(spare // CREATURE_ROWS, 2 if spare >= 18 else 1))
        box = body.row(0, max(2, scale * CREATURE_ROWS + (scale > 1)))
        if table.me in screen.result.winners or table.match_winners:
            draw_confetti(canvas, screen.cheered_at, box.bottom)
        if scale and body.width >= 72 and len(screen.result.winners) == 1:
            winner, columns = table.seats[screen.result.winners[0]], scale * CREATURE_COLUMNS
            if box.width < 100 and scale > 1:
                box = canvas.body.row(0, box.height).centred(130, box.height)
            place_creature(canvas, box._replace(width=columns), winner.creature)
            box = box.inset(columns + 1)
        headline = screen.headline
        room = box._replace(height=box.height - 1)
        if lettered(canvas, capitals(canvas.say(headline)), room.width, room.height):
            draw_large(canvas, room, headline, "accent" if table.match_winners else "good")
            return canvas.centred_paragraph(
                room.bottom, canvas.labels(screen.title_of_result, screen.cheer), "good"
            )
        y = box.y + (box.height - 2) // 2
        canvas.centre(y, screen.title_of_result, "dim")
        return max(canvas.centred_paragraph(y + 1, screen.cheer, "good"), box.bottom)

    def _draw_places(self, canvas: Canvas, box: Box, view: View) -> int:
        """Draw a line for each player, in the order of their places, and return the row after."""
        table, result, y = self.screen.table, self.screen.result, box.y
        races_out = view.rules.goal == "first-out"
        is_narrow = box.width < 72
        name_x = box.x + max(6 if is_narrow else 7, width(canvas.say(_("Place"))) + 1)
        longest = max(width(canvas.say(each.label)) for each in table.seats)
        least, most = (10, 16) if is_narrow else (16, 28)
        details_x = name_x + min(most, max(least, longest + 4 + 2 * result.has_teams))
        cards_width = max(15, *(width(canvas.say(cards_left(count))) + 2 for count in view.counts))
        if not is_narrow and result.unplayed:
            details_width = cards_width + width(canvas.labels(_("no sets"), _("not played"))) + 4
            details_x = max(name_x + 22, min(details_x, box.right - details_width))
        measure = _("Wins") if table.seats[0].points is None else _("Points")
        notes = [canvas.say(seat_note(table, result, seat)) for seat in range(len(table.seats))]
        score_width = 5 + max(map(width, notes))
        canvas.put(box.x, y, _("Place"), "dim")
        canvas.put(name_x, y, _("Player"), "dim")
        canvas.right(y, measure, "dim", box.right)
        for seat in finishing_order(view, result):
            y += 1
            player, mine = table.seats[seat], seat == table.me
            ink: Ink = "title" if mine else "text"
            place = canvas.say(place_shown(result, seat))
            canvas.put(box.x, y, f"{own_mark(mine)}{place}", ink)
            x = name_x if is_narrow else draw_dot(canvas, name_x, y, player.creature)
            canvas.fit(x, y, seat_label(table, seat), details_x - x - 1, ink)
            x = details_x
            if races_out:
                canvas.fit(x, y, cards_left(view.counts[seat]), box.right - x - score_width, ink)
                x += cards_width
            if not (races_out and is_narrow):
                sets = sets_in_short(canvas.language, view.sets[seat])
                canvas.fit(x, y, sets, box.right - x - score_width, "dim" if races_out else ink)
            score = str(player.wins) if player.points is None else f"+{player.points}"
            canvas.right(y, f" {notes[seat]} {score:>2}", ink, box.right)
        return y + 1


def _after_gap(canvas: Canvas, y: int, rows_needed: int) -> int:
    """Leave row `y` empty, if so many rows still fit below it."""
    return y + 1 if canvas.height - y > rows_needed else y
