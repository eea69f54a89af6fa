"""The waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import Text, _, in_a_row, ngettext
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.move_log import place_remarks
from gofish_lan.frontends.tui.art.sea import draw_badge, place_seabed
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.inviting import offer_to_invite
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Question
from gofish_lan.frontends.tui.toolkit.form import Field, Form, choice_field, rule_fields
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Aid, DealPasses
from gofish_lan.language.rule_text import (
    AID_LINES,
    ANSWER_LINES,
    LEVEL_LINES,
    LEVEL_NAMES,
    PRIVATE_LINE,
    SLOW_LINE,
    TEMPO_LINES,
    TEMPO_NAMES,
)
from gofish_lan.language.words import seconds_counted

_FORM_COLUMNS = 40
_CLOCKS = (0, 10, 20, 30, 60, 120)
_LATER_DEALERS: dict[DealPasses, Text] = {"left": _("next on the left"), "winner": _("the winner")}
_AIDS: dict[Aid, Text] = {
    "none": _("the full log"),
    "hints": _("hints"),
    "memory": _("memory game"),
}


class WaitingPage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._form = Form(self._fields)

    def draw(self, canvas: Canvas) -> None:
        self._draw_header(canvas)
        body = canvas.body.centred(120, canvas.height)
        if canvas.height >= 30:
            rows = 7 if canvas.height >= 44 else 3
            draw_large(canvas, body.row(0, rows), self._table.code, "accent")
            body = body.below(rows + 1)._replace(height=min(24, body.height - rows - 5))
            place_seabed(canvas, body.bottom)
        if body.width >= 72:
            seats, rules = body.split(max(_FORM_COLUMNS, body.width * 2 // 5))
            y = self._draw_seats(canvas, seats, MAX_PLAYERS)
            y = canvas.paragraph(seats.x, y + 1, self._how_friends_come(), seats.width, "dim")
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
        if self.snapshot.allows(c.GiveBirthday):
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
        end = canvas.put(draw_badge(canvas, box.x, box.y, seat.badge), box.y, seat.label, "strong")
        notes = (
            (number == table.me, _("you")),
            (seat.name == table.owner, _("in charge")),
            (seat.gave_birthday, _("birthday given")),
            (seat.alias, LEVEL_NAMES.get(seat.alias.lower().partition(" ")[0], "")),
            (seat.is_house_bot and table.in_charge, _("x removes")),
        )
        told = in_a_row(note for holds, note in notes if holds)
        canvas.fit(end + 2, box.y, told, box.right - end - 2, "dim")
        if seat.is_house_bot:
            canvas.zone(*box, self._doing(c.RemoveBot(seat.id)))

    def _how_friends_come(self) -> Text:
        table = self._table
        if self.snapshot.room.alone or len(table.seats) == MAX_PLAYERS or table.me == WATCHER:
            return ""
        listed = _("Friends choose {code} in the lobby, or you press i to invite them.")
        unlisted = _("Friends press c and type {code}, or you press i to invite them.")
        return (unlisted if table.settings.private else listed).filled(code=table.code)

    def _next_step(self) -> Text:
        table = self._table
        if halt := self.snapshot.room.halt:
            return halt
        if self.snapshot.allows(c.GiveBirthday):
            if not table.seats[table.me].gave_birthday:
                return _("The next birthday deals. Press d to give yours.")
        elif table.settings.deals_at and not table.in_charge:
            return ngettext(
                "The game starts when {count} seat is taken.",
                "The game starts when {count} seats are taken.",
                table.settings.deals_at,
            )
        if table.owner is None:
            return _("The next person to sit down will deal soon.")
        if not table.in_charge:
            return _("{name} will deal soon.", name=table.owner)
        if len(table.seats) < MIN_PLAYERS:
            return _("Press b to add a bot, or wait for a friend.")
        return _("Press Enter to deal.")

    def _fields(self) -> tuple[list[Field], list[Field]]:
        table, settings, do = self._table, self._table.settings, self._session.do
        dealers: dict[str, Text] = {"random": _("at random"), "birthday": _("next birthday")}
        dealers |= {seat.id: seat.name for seat in table.seats}
        seconds = sorted({*_CLOCKS, settings.turn_seconds})
        clocks: dict[float | None, Text] = {
            x: seconds_counted(x) if x else _("off") for x in seconds
        }
        clocks[None] = _("slow: a week")
        game, *rules = rule_fields(
            settings.rules, len(table.seats), lambda x: do(c.Configure(rules=x))
        )
        usual = [
            game,
            choice_field(
                _("Pace"),
                TEMPO_NAMES,
                settings.tempo,
                TEMPO_LINES[settings.tempo],
                lambda chosen: do(c.Configure(tempo=chosen)),
            ),
            choice_field(
                _("Turn clock"),
                clocks,
                None if settings.slow else settings.turn_seconds,
                SLOW_LINE
                if settings.slow
                else _("When the clock runs out, a move is made for you."),
                lambda chosen: do(c.Configure(turn_seconds=chosen, slow=chosen is None)),
            ),
        ]
        fields = [
            *rules,
            choice_field(
                _("First dealer"),
                dealers,
                settings.first_dealer if settings.first_dealer in dealers else "random",
                _("Who deals first. The player to their left begins."),
                lambda chosen: do(c.Configure(first_dealer=chosen)),
            ),
            choice_field(
                _("Later dealers"),
                _LATER_DEALERS,
                settings.deal_passes,
                _("Who deals when you play again."),
                lambda chosen: do(c.Configure(deal_passes=chosen)),
            ),
            choice_field(
                _("Answers"),
                {True: _("by hand"), False: _("at once")},
                settings.by_hand,
                ANSWER_LINES[settings.by_hand],
                lambda chosen: do(c.Configure(by_hand=chosen)),
            ),
            choice_field(
                _("Who may join"),
                {False: _("anybody"), True: _("private")},
                settings.private,
                PRIVATE_LINE.filled(code=table.code)
                if settings.private
                else _("It is in the lobby's list."),
                lambda chosen: do(c.Configure(private=chosen)),
            ),
            choice_field(
                _("Memory"),
                _AIDS,
                settings.aid,
                AID_LINES[settings.aid],
                lambda chosen: do(c.Configure(aid=chosen)),
            ),
        ]
        if table.me != WATCHER and (me := self.snapshot.me):
            meaning = _("The next bot is a {level}, {manner}.")
            fields.append(
                choice_field(
                    _("New bots"),
                    LEVEL_NAMES,
                    me.level,
                    meaning.filled(level=LEVEL_NAMES[me.level], manner=LEVEL_LINES[me.level]),
                    lambda chosen: do(c.Prefer(level=chosen)),
                )
            )
        return usual, fields

    def _ask_birthday(self) -> None:
        def give(typed: str) -> None:
            self._session.do(c.GiveBirthday(typed))

        text = _("Type the day and the month, like 14 March. Nobody sees it, and it is not kept.")
        self._window.open(Question(self._window, _("Your birthday"), text, give))
