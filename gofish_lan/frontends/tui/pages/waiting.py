"""The waiting room: the seats, and the rules of the game to come."""

from functools import partial

from gofish_lan.bots.levels import LEVELS
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.art.move_log import draw_remarks
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.lobby import bot_level
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Question
from gofish_lan.frontends.tui.toolkit.form import Field, Form, choice_field, rule_fields
from gofish_lan.frontends.tui.toolkit.page import Key, Stage
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.language.rule_text import AID_LINES, LEVEL_LINES

_FORM_COLUMNS = 40
_CLOCKS = (0, 10, 20, 30, 60, 120)


class WaitingPage(PageAtTable):
    def __init__(self, stage: Stage, handle: Handle, sight: Sight) -> None:
        super().__init__(stage, handle, sight)
        self._form = Form(self._fields)

    def draw(self, canvas: Canvas) -> None:
        sight = self.sight
        self._draw_header(canvas)
        columns = canvas.width - _FORM_COLUMNS - 6
        canvas.heading(2, 2, "Waiting for players", columns)
        for number in range(MAX_PLAYERS):
            self._draw_seat(canvas, 3 + number, number, columns)
        y = canvas.paragraph(2, 10, self._next_step(), columns, "accent")
        if self._handle.host.join_commands and len(sight.seats) < MAX_PLAYERS:
            friends = f"Friends choose {sight.code} in the lobby."
            y = canvas.paragraph(2, y + 1, friends, columns, "dim")
        size = (columns, max(1, canvas.height - 4 - y))
        draw_remarks(canvas, 2, y + 1, size, self._handle.remarks())
        x = canvas.width - _FORM_COLUMNS - 2
        canvas.heading(x, 2, "Rules", _FORM_COLUMNS)
        meaning = self._form.draw(canvas, x, 3, _FORM_COLUMNS, sight.in_charge)
        canvas.right(20, meaning, "text", canvas.width - 2)

    def keys(self) -> list[Key]:
        sight, handle, boss = self.sight, self._handle, self.sight.in_charge
        if sight.me == WATCHER:
            return [*self._form.keys(False), Key("escape", "stop watching", handle.leave)]
        asks_birthday = sight.settings.first_dealer == "birthday"
        return [
            Key("enter", "deal" * boss, handle.deal),
            Key("b", "add bot" * boss, self._add_bot),
            Key("x", "", handle.remove_bot),
            *[Key("d", "birthday", self._ask_birthday)] * asks_birthday,
            *self._form.keys(boss),
            Key("escape", "lobby", handle.leave),
        ]

    def _draw_seat(self, canvas: Canvas, y: int, number: int, columns: int) -> None:
        sight = self.sight
        if number >= len(sight.seats):
            canvas.put(2, y, f"{number + 1} · free seat", "dim")
            canvas.zone(2, y, columns, 1, self._add_bot)
            return
        seat = sight.seats[number]
        end = canvas.put(2, y, f"{number + 1} {seat.label}", "strong")
        notes = ["you"] * (number == sight.me) + ["in charge"] * (seat.name == sight.owner)
        notes += ["birthday given"] * seat.gave_birthday
        notes += ["x removes"] * (seat.is_house_bot and sight.in_charge)
        canvas.fit(end + 2, y, ", ".join(notes), columns - end, "dim")
        if seat.is_house_bot:
            canvas.zone(2, y, columns, 1, partial(self._handle.remove_bot, seat.id))

    def _next_step(self) -> str:
        sight = self.sight
        seated = sight.me != WATCHER
        if halt := self._handle.host.runtime.halt:
            return halt
        if seated and sight.settings.first_dealer == "birthday":
            if not sight.seats[sight.me].gave_birthday:
                return "The next birthday deals. Press d to give yours."
        elif sight.settings.deals_at and not sight.in_charge:
            return f"The game starts when {sight.settings.deals_at} seats are taken."
        if not sight.in_charge:
            return f"{sight.owner or 'The next person to sit down'} will deal soon."
        if len(sight.seats) < MIN_PLAYERS:
            return "Press b to add a bot, or wait for a friend."
        return "Press Enter to deal."

    def _fields(self) -> list[Field]:
        sight, settings, handle = self.sight, self.sight.settings, self._handle
        dealers = {"random": "at random", "birthday": "next birthday"}
        dealers |= {seat.id: seat.name for seat in sight.seats}
        clocks = sorted({*_CLOCKS, settings.turn_seconds})
        fields = [
            *rule_fields(settings.rules, len(sight.seats), lambda x: handle.configure(rules=x)),
            choice_field(
                "First dealer",
                dealers,
                settings.first_dealer if settings.first_dealer in dealers else "random",
                "Who deals first. The player to their left begins.",
                lambda chosen: handle.configure(first_dealer=chosen),
            ),
            choice_field(
                "Later dealers",
                {"left": "next on the left", "winner": "the winner"},
                settings.deal_passes,
                "Who deals when you play again.",
                lambda chosen: handle.configure(deal_passes=chosen),
            ),
            choice_field(
                "Turn clock",
                {each: f"{each:g} seconds" if each else "off" for each in clocks},
                settings.turn_seconds,
                "When the clock runs out, a move is made for you.",
                lambda chosen: handle.configure(turn_seconds=chosen),
            ),
            choice_field(
                "Memory",
                {"none": "the full log", "hints": "hints", "memory": "memory game"},
                settings.aid,
                AID_LINES[settings.aid],
                lambda chosen: handle.configure(aid=chosen),
            ),
        ]
        if sight.me != WATCHER:
            level = bot_level(handle)
            meaning = f"The next bot is a {level}, {LEVEL_LINES[level]}."
            choose = partial(handle.prefer, "level")
            fields.append(choice_field("New bots", {x: x for x in LEVELS}, level, meaning, choose))
        return fields

    def _add_bot(self) -> None:
        self._handle.add_bot(bot_level(self._handle))

    def _ask_birthday(self) -> None:
        text = "Type the day and the month, like 14 March. Nobody sees it, and it is not kept."
        self._stage.open(Question(self._stage, "Your birthday", text, self._handle.give_birthday))
