"""Lay out the end of a game: the places, and the score of this table's games."""

from gofish_lan.common.messages import Text, _, ngettext
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.move_log import MOVES_TITLE
from gofish_lan.frontends.screens.result import (
    ResultScreen,
    finishing_order,
    place_shown,
    rating_line,
    seat_note,
)
from gofish_lan.frontends.screens.standings import points_counted
from gofish_lan.frontends.web.cards import laid_sets
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, table_bar
from gofish_lan.frontends.web.parts import (
    actions,
    confetti,
    creature,
    fitted,
    line,
    log_box,
    log_rows,
    panel,
    person,
)
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.narration.race import race


@lay_out.register
def _result(screen: ResultScreen, buttons: Buttons) -> Element:
    now, table, winners = screen.snapshot, screen.table, screen.result.winners
    bar = table_bar(screen, buttons)
    lessons = practice.result_lines(table)
    buttons.take("submit")  # `typing_sheet` shows this button beside its box.
    places = () if table.practises else finishing_order(screen.view, screen.result)
    summary = panel(
        screen.title_of_result,
        el("div.shoal", *(creature(table.seats[seat].creature) for seat in winners)),
        el("div", line(screen.cheer, "cheer"), line(screen.how_it_was_won), role="status"),
        el("div.lesson", el("h3", _("Your practice")), *map(line, lessons)) if lessons else None,
        actions(buttons.take("again", "go.big") or buttons.take("seat", "go.big"), *buttons.rest()),
        fitted("next-step", line(screen.next_step, "accent"), key=screen.next_step),
        el("ol.board", *(_row(screen, seat) for seat in places)) if places else None,
        line(screen.about_the_match, "dim"),
        line(screen.party_tally, "dim"),
        *map(line, screen.moments),
        line(rating_line(table), "dim"),
        kind="summary",
    )
    moves = panel(
        screen.log_title, log_box(MOVES_TITLE, screen.log.rows(table, now.chat, log_rows))
    )
    cheering = confetti(now) if table.me in (WATCHER, *winners) else None
    return page("result", bar, el("div.column", summary), el("div.column", moves), cheering)


def _row(screen: ResultScreen, number: int) -> Element:
    table, view, seat = screen.table, screen.view, screen.table.seats[number]
    earned: Text = ngettext("{count} win", "{count} wins", seat.wins)
    if seat.points is not None:
        earned = points_counted(seat.points)
    note = seat_note(table, screen.result, number)
    return el(
        "li.mine" if number == table.me else "li",
        el("span.place", place_shown(screen.result, number)),
        person(seat.label, seat.creature),
        el("b", earned),
        el("span.dim", race(view).lanes[number].figure),
        laid_sets(table.faces, view.sets[number]),
        el("span.accent", note),
    )
