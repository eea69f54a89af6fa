"""The waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import Text, _, in_a_row
from gofish_lan.common.safe_text import width
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens.captions import (
    BIRTHDAY_ADVICE,
    before_the_deal,
    owes_birthday,
    seat_notes,
)
from gofish_lan.frontends.screens.table_settings import table_fields
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.move_log import place_remarks
from gofish_lan.frontends.tui.art.sea import draw_badge, place_seabed
from gofish_lan.frontends.tui.layouts.at_table import PageAtTable
from gofish_lan.frontends.tui.layouts.dialogs import Question
from gofish_lan.frontends.tui.layouts.inviting import offer_to_invite
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.form import Form
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session

_FORM_COLUMNS = 40
_SEAT_COLUMNS = 30


class WaitingPage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._form = Form(lambda: table_fields(self.snapshot, self._table, session.do))

    def draw(self, canvas: Canvas) -> None:
        self._draw_header(canvas)
        body = canvas.body.centred(120, canvas.height)
        if canvas.height >= 30:
            rows = 7 if canvas.height >= 44 else 3
            draw_large(canvas, body.row(0, rows), self._table.code, "accent")
            body = body.below(rows + 1)._replace(height=min(24, body.height - rows - 5))
            place_seabed(canvas, body.bottom)
        if body.width >= 72:
            needed = min(self._form.columns(canvas), body.width - _SEAT_COLUMNS)
            seats, rules = body.split(max(_FORM_COLUMNS, body.width * 2 // 5, needed))
            y = self._draw_seats(canvas, seats, MAX_PLAYERS)
            y = self._draw_how_friends_come(canvas, seats.below(y + 1 - seats.y))
            place_remarks(canvas, seats.below(y + 1 - seats.y), self.snapshot.chat)
        else:
            y = self._draw_seats(canvas, body, min(MAX_PLAYERS, len(self._table.seats) + 1))
            if said := self.snapshot.chat[-1:]:
                place_remarks(canvas, body.row(y - body.y), said)
            rules = body.below(y + len(said) - body.y)
        canvas.heading(rules.x, rules.y, _("Rules"), rules.width)
        form = rules.row(1, min(self._form.rows, rules.height - 3))
        meaning = self._form.draw(canvas, form, self.snapshot.allows(c.Configure))
        y = form.bottom + (rules.bottom - form.bottom > 2)
        y = canvas.paragraph(rules.x, y, meaning, rules.width, "dim")
        if canvas.height < 30 and not self.snapshot.chat:
            place_seabed(canvas, max(y + 1, 16))

    def keys(self) -> list[Key]:
        if self._table.me == WATCHER:
            return [*self._form.keys(False), self._key("escape", _("stop watching"), c.Leave())]
        more = Key("enter", _("more"), self._form.unfold)
        keys = [
            more if self._form.is_on_more else self._key("enter", _("deal"), c.Deal()),
            self._key("b", _("add bot"), c.AddBot()),
            self._key("x", "", c.RemoveBot()),
            Key("i", "", lambda: offer_to_invite(self._window, self._session)),
        ]
        if self.snapshot.allows(c.GiveBirthday) and self._table.settings.first_dealer == "birthday":
            keys.append(Key("d", _("birthday"), self._ask_birthday))
        form = self._form.keys(self.snapshot.allows(c.Configure))
        return [*keys, *form, self._key("escape", _("lobby"), c.Leave())]

    def _draw_seats(self, canvas: Canvas, box: Box, count: int) -> int:
        """Returns the row after them and the next step."""
        canvas.heading(box.x, box.y, _("Waiting for players"), box.width)
        pitch = 2 if box.height >= 22 and box.width >= 50 else 1
        for number in range(count):
            self._draw_seat(canvas, box.row((number + 1) * pitch), number)
        y = box.y + count * pitch + 1 + (box.height >= 19)
        return canvas.paragraph(box.x, y, self._next_step(), box.width, "accent")

    def _draw_seat(self, canvas: Canvas, box: Box, number: int) -> None:
        table = self._table
        if number >= len(table.seats):
            canvas.put(canvas.put(box.x, box.y, "···· ", "dim"), box.y, _("free seat"), "dim")
            canvas.zone(*box, self._doing(c.AddBot()))
            return
        seat = table.seats[number]
        removable = [_("x removes")] if seat.is_house_bot and table.in_charge else []
        told = in_a_row([*seat_notes(table, number), *removable])
        # In a wordy language, the creature makes room for the key.
        is_cramped = removable and width(canvas.labels(seat.label, told)) + 4 > box.width
        x = box.x if is_cramped else draw_badge(canvas, box.x, box.y, seat.badge)
        end = canvas.put(x, box.y, seat.label, "strong")
        canvas.fit(end + 2, box.y, told, box.right - end - 2, "dim")
        if seat.is_house_bot:
            canvas.zone(*box, self._doing(c.RemoveBot(seat.id)))

    def _draw_how_friends_come(self, canvas: Canvas, box: Box) -> int:
        """Returns the row after it. The link gives way to chat, and is never cut."""
        told, addresses = self._how_friends_come(), self.snapshot.room.web_addresses
        y = canvas.paragraph(box.x, box.y, told, box.width, "dim")
        if told and addresses and not self.snapshot.chat:
            link = f"{addresses[0]}/join/{self._table.code}"
            if len(link) <= box.width and y + 2 <= box.bottom:
                canvas.fit(box.x, y, _("In a browser, they open"), box.width, "dim")
                canvas.put(box.x, y + 1, link, "water")
                return y + 2
        return y

    def _how_friends_come(self) -> Text:
        table = self._table
        if self.snapshot.room.alone or len(table.seats) == MAX_PLAYERS or table.me == WATCHER:
            return ""
        listed = _("Friends choose {code} in the lobby, or you press i to invite them.")
        unlisted = _("Friends press c and type {code}, or you press i to invite them.")
        return (unlisted if table.settings.private else listed).filled(code=table.code)

    def _next_step(self) -> Text:
        table = self._table
        if owes_birthday(self.snapshot, table):
            return _("The next birthday deals. Press d to give yours.")
        if awaited := before_the_deal(self.snapshot, table):
            return awaited
        if len(table.seats) < MIN_PLAYERS:
            return _("Press b to add a bot, or wait for a friend.")
        return _("Press Enter to deal.")

    def _ask_birthday(self) -> None:
        def give(typed: str) -> None:
            self._session.do(c.GiveBirthday(typed))

        self._window.open(Question(self._window, _("Your birthday"), BIRTHDAY_ADVICE, give))
