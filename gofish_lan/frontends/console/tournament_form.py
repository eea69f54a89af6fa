"""Set up a tournament."""

from dataclasses import replace
from typing import Any

from gofish_lan.common.wording import counted
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.form import Field, Form, choice_field, rule_fields
from gofish_lan.frontends.tui.toolkit.page import Key, Page, Window
from gofish_lan.host.api.admin import AdminSession

_MINUTES = (1, 2, 3, 5, 8, 10, 12, 15, 20, 30, 45, 60)


class TournamentForm(Page):
    covers_page = True

    def __init__(self, window: Window, admin: AdminSession) -> None:
        self._window = window
        self._admin = admin
        self._games = admin.overview().attended_games
        self._plan = replace(admin.overview().tournament_plan, break_off=True)
        self._form = Form(self._fields)

    def draw(self, canvas: Canvas) -> None:
        canvas.header("New tournament")
        x = (canvas.width - 40) // 2
        canvas.centre(16, self._form.draw(canvas, x, 2, 40))
        canvas.centre(18, "Press Enter to seat everyone who is connected.", "accent")
        if playing := self._games:
            canvas.centre(19, f"That breaks off {counted(playing, 'game')} in progress.", "accent")

    def keys(self) -> list[Key]:
        return [
            Key("enter", "start", self._start),
            *self._form.keys(),
            Key("escape", "cancel", self._window.close),
        ]

    def _fields(self) -> list[Field]:
        plan = self._plan
        return [
            choice_field(
                "Rounds",
                {number: str(number) for number in range(1, 21)},
                plan.rounds,
                "Everyone plays one game in each round.",
                lambda chosen: self._change(rounds=chosen),
            ),
            choice_field(
                "Time for each",
                {60.0 * minutes: counted(minutes, "minute") for minutes in _MINUTES},
                plan.round_seconds,
                "Games that are not over by then end by sets.",
                lambda chosen: self._change(round_seconds=chosen),
            ),
            *rule_fields(plan.rules, 2, lambda chosen: self._change(rules=chosen)),
        ]

    def _change(self, **changes: Any) -> None:
        self._plan = replace(self._plan, **changes)

    def _start(self) -> None:
        self._admin.order(self._plan)
        self._window.close()
