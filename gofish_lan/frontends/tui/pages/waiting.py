"""The waiting room: the seats, and the rules of the game to come."""

from gofish_lan.common.messages import Text, _, in_a_row, ngettext
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.art.move_log import draw_remarks
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.inviting import offer_to_invite
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Question
from gofish_lan.frontends.tui.toolkit.form import Field, Form, choice_field, rule_fields
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Aid, DealPasses
from gofish_lan.language.rule_text import (
    AID_LINES,
    LEVEL_LINES,
    LEVEL_NAMES,
    PRIVATE_LINE,
    SLOW_LINE,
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
        table = self._table
        self._draw_header(canvas)
        columns = canvas.width - _FORM_COLUMNS - 6
        canvas.heading(2, 2, _("Waiting for players"), columns)
        for number in range(MAX_PLAYERS):
            self._draw_seat(canvas, 3 + number, number, columns)
        y = canvas.paragraph(2, 10, self._next_step(), columns, "accent")
        if (
            self.snapshot.room.join_commands
            and len(table.seats) < MAX_PLAYERS
            and table.me != WATCHER
        ):
            listed = _("Friends choose {code} in the lobby, or you press i to invite them.")
            unlisted = _("Friends press c and type {code}, or you press i to invite them.")
            friends = (unlisted if table.settings.private else listed).filled(code=table.code)
            y = canvas.paragraph(2, y + 1, friends, columns, "dim")
        draw_remarks(canvas, 2, y + 1, (columns, max(1, canvas.height - 4 - y)), self.snapshot.chat)
        x = canvas.width - _FORM_COLUMNS - 2
        canvas.heading(x, 2, _("Rules"), _FORM_COLUMNS)
        meaning = self._form.draw(canvas, x, 3, _FORM_COLUMNS, self.snapshot.allows(c.Configure))
        canvas.right(21, meaning, "text", canvas.width - 2)

    def keys(self) -> list[Key]:
        if self._table.me == WATCHER:
            return [*self._form.keys(False), self._key("escape", _("stop watching"), c.Leave())]
        keys = [
            self._key("enter", _("deal"), c.Deal()),
            self._key("b", _("add bot"), c.AddBot()),
            self._key("x", "", c.RemoveBot()),
            Key("i", "", lambda: offer_to_invite(self._window, self._session)),
        ]
        if self.snapshot.allows(c.GiveBirthday):
            keys.append(Key("d", _("birthday"), self._ask_birthday))
        form = self._form.keys(self.snapshot.allows(c.Configure))
        return [*keys, *form, self._key("escape", _("lobby"), c.Leave())]

    def _draw_seat(self, canvas: Canvas, y: int, number: int, columns: int) -> None:
        table = self._table
        if number >= len(table.seats):
            canvas.put(2, y, canvas.labels(str(number + 1), _("free seat")), "dim")
            canvas.zone(2, y, columns, 1, self._doing(c.AddBot()))
            return
        seat = table.seats[number]
        end = canvas.put(2, y, f"{number + 1} {canvas.say(seat.label)}", "strong")
        notes = (
            (number == table.me, _("you")),
            (seat.name == table.owner, _("in charge")),
            (seat.gave_birthday, _("birthday given")),
            (seat.is_house_bot and table.in_charge, _("x removes")),
        )
        canvas.fit(end + 2, y, in_a_row(x for holds, x in notes if holds), columns - end, "dim")
        if seat.is_house_bot:
            canvas.zone(2, y, columns, 1, self._doing(c.RemoveBot(seat.id)))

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

    def _fields(self) -> list[Field]:
        table, settings, do = self._table, self._table.settings, self._session.do
        dealers: dict[str, Text] = {"random": _("at random"), "birthday": _("next birthday")}
        dealers |= {seat.id: seat.name for seat in table.seats}
        seconds = sorted({*_CLOCKS, settings.turn_seconds})
        clocks: dict[float | None, Text] = {
            x: seconds_counted(x) if x else _("off") for x in seconds
        }
        clocks[None] = _("slow: a week")
        fields = [
            *rule_fields(settings.rules, len(table.seats), lambda x: do(c.Configure(rules=x))),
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
                _("Turn clock"),
                clocks,
                None if settings.slow else settings.turn_seconds,
                SLOW_LINE
                if settings.slow
                else _("When the clock runs out, a move is made for you."),
                lambda chosen: do(c.Configure(turn_seconds=chosen, slow=chosen is None)),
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
        return fields

    def _ask_birthday(self) -> None:
        def give(typed: str) -> None:
            self._session.do(c.GiveBirthday(typed))

        text = _("Type the day and the month, like 14 March. Nobody sees it, and it is not kept.")
        self._window.open(Question(self._window, _("Your birthday"), text, give))
