"""The waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import Text, _, in_a_row
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens.captions import (
    BIRTHDAY_ADVICE,
    before_the_deal,
    owes_birthday,
    seat_notes,
)
from gofish_lan.frontends.screens.fields import Field
from gofish_lan.frontends.screens.table_settings import table_fields
from gofish_lan.frontends.web.layouts.at_table import PageAtTable
from gofish_lan.frontends.web.layouts.dialogs import Question
from gofish_lan.frontends.web.parts import (
    actions,
    button,
    chat_panel,
    line,
    panel,
    person,
    shortcut,
)
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press, index
from gofish_lan.host.api import commands as c


class WaitingPage(PageAtTable):
    _unfolded = False

    def draw(self) -> Element:
        now, table = self.snapshot, self._table
        has_room = len(table.seats) < MAX_PLAYERS and table.me != WATCHER
        seats = panel(
            _("Waiting for players"),
            el("ul.board", *map(self._seat, range(len(table.seats)))),
            el("div", line(self._next_step(), "accent"), role="status"),
            actions(
                button(_("Deal"), "deal", "enter", "go.big") if now.allows(c.Deal) else None,
                button(_("Add a bot"), "add_bot", "b")
                if has_room and now.allows(c.AddBot)
                else None,
                button(_("Invite somebody"), "invite", "i")
                if has_room and now.allows(c.Invite)
                else None,
                button(_("Your birthday"), "birthday", "d")
                if (now.allows(c.GiveBirthday) and self._table.settings.first_dealer == "birthday")
                else None,
            ),
            shortcut("x", "remove_bot"),
        )
        rules = panel(
            _("Rules"),
            el(
                "div.fields",
                *(_field(at, x, now.allows(c.Configure)) for at, x in enumerate(self._fields())),
            ),
            button(_("Fewer settings") if self._unfolded else _("More settings"), "unfold", "m"),
        )
        return self._screen(
            "waiting",
            el("div.column", seats, chat_panel(now), self._way_in() if has_room else None),
            el("div.column", rules),
        )

    def on_deal(self, press: Press) -> None:
        self.do(c.Deal())

    def on_add_bot(self, press: Press) -> None:
        self.do(c.AddBot())

    def on_remove_bot(self, press: Press) -> None:
        self.do(c.RemoveBot(press.about or None))

    def on_birthday(self, press: Press) -> None:
        def give(typed: str) -> None:
            self.do(c.GiveBirthday(typed))

        self.window.open(Question(self.window, _("Your birthday"), BIRTHDAY_ADVICE, give))

    def on_unfold(self, press: Press) -> None:
        self._unfolded = not self._unfolded

    def on_set(self, press: Press) -> None:
        fields = self._fields()
        field = fields[index(press.about, len(fields))]
        field.choose(index(press.value, len(field.options)))

    def _fields(self) -> list[Field]:
        usual, rarer = table_fields(self.snapshot, self._table, self.do)
        return usual + rarer if self._unfolded else usual

    def _seat(self, number: int) -> Element:
        table, seat = self._table, self._table.seats[number]
        remove = button(
            _("Remove"), f"remove_bot {seat.id}", aria_label=_("Remove {name}", name=seat.name)
        )
        return el(
            "li.mine" if number == table.me else "li",
            person(seat.label, seat.badge),
            el("span.dim", in_a_row(seat_notes(table, number))),
            remove if seat.is_house_bot and table.in_charge else None,
            key=seat.id,
        )

    def _next_step(self) -> Text:
        if owes_birthday(self.snapshot, self._table):
            return _("The next birthday deals. Please give yours.")
        if awaited := before_the_deal(self.snapshot, self._table):
            return awaited
        if len(self._table.seats) < MIN_PLAYERS:
            return _("Add a bot, or wait for a friend.")
        return _("Deal when everyone is here.")

    def _way_in(self) -> Element | None:
        if not (addresses := self.snapshot.room.web_addresses):
            return None
        code = self._table.code
        advice = _("Friends scan this, or they join table {code} from the lobby.", code=code)
        return el("div.panel.way-in", qr_code(f"{addresses[0]}/join/{code}"), line(advice))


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
