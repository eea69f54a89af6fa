"""Show what needs the teacher, with the keys that answer it."""

from functools import partial

from rich.text import Text

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import give_or_ask
from gofish_lan.frontends.console.list_lines import Rows
from gofish_lan.frontends.console.player_menu import show_code
from gofish_lan.frontends.console.spans import Line, Lines, Span, key_lines, on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.tui.toolkit.canvas import scrolled
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.overview import Concern, Remedy

READING_SECONDS = 1.5
"""A key that comes sooner than this after the highlight moves was meant for something else."""


class Concerns(Lines):
    """This widget lists the concerns, and highlights the one that the keys answer."""

    _navigator: Console

    def __init__(self, console: Console) -> None:
        super().__init__(console, "concerns")
        self._listed: tuple[Concern, ...] = ()
        self._chosen: Concern | None = None
        self._answered = False
        self._readable_at = 0.0

    def offered(self) -> list[Action]:
        """List the keys. They answer what is on the screen, whatever has arrived since."""
        concern = self._chosen
        if concern is None:
            return [
                on_key(name, "", partial(self._navigator.say, "Nothing needs you."))
                for name in "ynw"
            ]
        remedies = {"y": concern.yes, "n": concern.no, "w": concern.other}
        return [
            *(
                on_key(k, x.label, partial(self._answer, concern, x))
                for k, x in remedies.items()
                if x
            ),
            on_key(" ", "next", self._next, offered=len(self._listed) > 1),
        ]

    def catch_up(self, rows: Rows, columns: int, most: int) -> None:
        self._follow(self._navigator.overview.concerns)
        self.display = self._chosen is not None
        if self._chosen is None:
            return
        at = self._listed.index(self._chosen)
        count = len(self._listed)
        title = Text("Needs you" if count == 1 else f"Needs you: {at + 1} of {count}")
        if self.border_title != title.plain:
            self.border_title = title
        lines: list[Line] = []
        for concern in (self._listed[index] for index in scrolled(count, at, most)):
            private = self._navigator.revealed_for and concern.private_text
            hint = " Press h to see it." if concern.private_text else ""
            text = private or rows.masked(concern.text) + hint
            if concern is self._chosen:
                for line in wrap(f"► {text}", columns, "  "):
                    lines.append([Span(line + " " * (columns - width(line)), "due")])
                lines += ([Span("  "), *line] for line in key_lines(self.offered(), columns - 2))
            else:
                choose = partial(self._choose, concern)
                lines.append([Span(clip(f"  {text}", columns, "…"), "", choose)])
        self.show(lines)

    def _follow(self, concerns: tuple[Concern, ...]) -> None:
        """Keep the highlight on its concern, and ask for time to read if it jumps unexpectedly."""
        before, known = self._chosen, {concern.id for concern in self._listed}
        # What is left from last time must not keep a pupil at the door waiting.
        keeps_place = before and (before.kind != "lesson" or known >= {x.id for x in concerns})
        same = (each for each in concerns if keeps_place and before and each.id == before.id)
        self._chosen = now = next(same, concerns[0] if concerns else None)
        if before and now and (now.id, now.yes) != (before.id, before.yes):
            expected = self._answered and now.id in known
            self._readable_at = 0 if expected else self._navigator.now() + READING_SECONDS
        elif now is None:
            self._readable_at = 0
        self._listed, self._answered = concerns, False

    def _choose(self, concern: Concern) -> None:
        self._chosen, self._readable_at = concern, 0

    def _next(self) -> None:
        assert self._chosen
        self._choose(self._listed[(self._listed.index(self._chosen) + 1) % len(self._listed)])

    def _answer(self, concern: Concern, remedy: Remedy) -> None:
        console = self._navigator
        hidden = concern.private_text and not console.revealed_for
        if console.now() < self._readable_at:
            raise Refusal("That has only just come up. Read it, and then press the key again.")
        if all(concern.id != each.id for each in console.admin.overview().concerns):
            raise Refusal("That no longer needs you.")
        match remedy.order:
            case o.ShowCode(player):
                show_code(console, player)
            case o.ClearRoom() as order:
                give_or_ask(console, order, "Clear the room?")
            case o.ListWord() if hidden:
                raise Refusal("Press h to see the word before you allow it.")
            case order:
                console.give(order)
                if hidden:  # The host's answer may say who it was.
                    console.say(f"Done: {remedy.label}.")
        self._answered = True
