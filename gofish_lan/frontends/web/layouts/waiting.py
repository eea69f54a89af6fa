"""The waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.screens.fields import Field
from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, table_bar
from gofish_lan.frontends.web.parts import actions, button, chat_panel, line, panel, person
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _waiting(screen: WaitingScreen, buttons: Buttons) -> Element:
    bar = table_bar(screen, buttons)
    fields = (_field(row, field, screen.is_editable) for row, field in enumerate(screen.fields()))
    rules = panel(screen.rules_title, el("div.fields", *fields), buttons.take("more"))
    seats = panel(
        screen.seats_title,
        el("ul.board", *(_seat(screen, number) for number in range(len(screen.table.seats)))),
        el("div", line(screen.next_step, "accent"), role="status"),
        actions(buttons.take("deal", "go.big"), *buttons.rest()),
    )
    way_in = None
    if screen.link:
        way_in = el("div.panel.way-in", qr_code(screen.link), line(screen.how_friends_come))
    first = el("div.column", seats, chat_panel(screen.snapshot), way_in)
    return page("waiting", bar, first, el("div.column", rules))


def _seat(screen: WaitingScreen, number: int) -> Element:
    seat = screen.table.seats[number]
    remove = button(
        _("Remove"), f"remove_bot {seat.id}", aria_label=_("Remove {name}", name=seat.name)
    )
    return el(
        "li.mine" if number == screen.table.me else "li",
        person(seat.label, seat.badge),
        el("span.dim", in_a_row(screen.seat_notes(number))),
        remove if screen.can_remove(seat) else None,
        key=seat.id,
    )


def _field(at: int, field: Field, is_editable: bool) -> Element:
    options = [el("option", text, value=number) for number, text in enumerate(field.options)]
    if field.chosen is None:
        options.append(el("option", field.value, value=len(options), disabled=True))
    chosen = len(field.options) if field.chosen is None else field.chosen
    select = el(
        "select",
        *options,
        id=f"field{at}",
        value=chosen,
        data_do=f"set {at}",
        aria_describedby=f"meaning{at}",
    )
    return el(
        "div.field",
        el("label", field.label, for_=f"field{at}") if is_editable else el("span", field.label),
        select if is_editable else el("b", field.value),
        el("p.dim", field.meaning, id=f"meaning{at}"),
    )
