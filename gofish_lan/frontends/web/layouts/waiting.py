"""Lay out the waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.frontends.screens.fields import Field
from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, table_bar
from gofish_lan.frontends.web.parts import (
    actions,
    button,
    chat_panel,
    creature,
    fitted,
    line,
    panel,
)
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _waiting(screen: WaitingScreen, buttons: Buttons) -> Element:
    bar = table_bar(screen, buttons)
    fields = (_field(row, field, screen.is_editable) for row, field in enumerate(screen.fields()))
    rules = panel(screen.rules_title, buttons.take("more"), el("div.fields", *fields), kind="rules")
    taken = [_seat(screen, number) for number in range(len(screen.table.seats))]
    free = [el("li.free", aria_hidden="true")] * (MAX_PLAYERS - len(taken))
    # Each button has its own place, which stays empty while it is not on offer.
    seats = panel(
        screen.seats_title,
        el("ul.seats", *taken, *free),
        fitted("next-step", line(screen.next_step, "accent"), role="status"),
        el(
            "div.places",
            *(buttons.take(each, each) for each in ("add_bot", "invite")),
            buttons.take("deal", "deal.go.big") or buttons.take("seat", "deal.go.big"),
        ),
        actions(*buttons.rest()),
        line(screen.party_tally, "dim"),
    )
    first = el("div.column", seats, _way_in(screen))
    return page("waiting", bar, first, el("div.column", rules, chat_panel(screen.snapshot)))


def _way_in(screen: WaitingScreen) -> Element | None:
    if screen.link:
        return el(
            "div.panel.way-in",
            qr_code(screen.link),
            fitted(
                "",
                line(screen.how_friends_come),
                line(_("In a terminal, type"), "dim"),
                el("code", screen.ssh_command),
            ),
        )
    is_full = screen.is_seated and screen.snapshot.room.web_addresses
    shoal = el("div.shoal", *(creature(seat.creature) for seat in screen.table.seats))
    return el("div.panel.way-in", shoal) if is_full else None


def _seat(screen: WaitingScreen, number: int) -> Element:
    seat = screen.table.seats[number]
    remove = button("✕", f"remove_bot {seat.id}", aria_label=_("Remove {name}", name=seat.name))
    return el(
        "li.mine" if number == screen.table.me else "li",
        creature(seat.creature),
        fitted("", el("b", seat.label), line(in_a_row(screen.seat_notes(number)), "dim")),
        remove if screen.can_remove(seat) else None,
        key=seat.id,
        data_side=None if seat.side is None else str(seat.side),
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
