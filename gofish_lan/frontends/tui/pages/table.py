"""The table, while a game is being played."""

import time
from functools import partial

from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.cards import Rank, rank_of
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.tui.art.cards import (
    HAND_ROWS,
    POND_ROWS,
    draw_hand,
    draw_pond,
    pond_row_length,
)
from gofish_lan.frontends.tui.art.moments import PANEL_COLUMNS, draw_moment
from gofish_lan.frontends.tui.art.move_log import MoveLog
from gofish_lan.frontends.tui.art.seats import draw_seats, sets_in_short
from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.choice import RANK_KEYS, Choice
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Stage, left_and_right
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.language.story import news_for
from gofish_lan.language.words import counted, plural


class TablePage(PageAtTable):
    def __init__(self, stage: Stage, handle: Handle, sight: Sight) -> None:
        super().__init__(stage, handle, sight)
        self._choice = Choice()
        self._log = MoveLog()
        self._shows_hint = False
        self._drawn_step: int | None = None
        self._step_since = 0.0

    @property
    def _view(self) -> View:
        assert self.sight.view is not None
        return self.sight.view

    def draw(self, canvas: Canvas) -> None:
        view, seated = self._view, self.sight.me != WATCHER
        if view.step != self._drawn_step:
            self._drawn_step, self._step_since = view.step, time.monotonic()
        ask = self._choice.ask(view) if view.must_ask else None
        self._draw_header(canvas, f"Pond {view.pond}")
        top = self._draw_seats(canvas, ask)
        prompt_row = canvas.height - (HAND_ROWS + 2 if seated else 2)
        self._draw_middle(canvas, top, prompt_row - 1 - top)
        self._draw_prompt(canvas, prompt_row, ask)
        if seated:
            self._draw_news(canvas, prompt_row - 1)
            self._draw_own_cards(canvas, prompt_row + 1, ask)

    def keys(self) -> list[Key]:
        sight, view, choice = self.sight, self._view, self._choice
        if sight.me == WATCHER:
            return [*self._log.keys("log"), Key("escape", "stop watching", self._handle.leave)]
        if view.must_fish:
            row = pond_row_length(view.pond)
            keys = [
                *left_and_right("card", partial(choice.step_position, view)),
                Key("up", "", partial(choice.step_position, view, -row)),
                Key("down", "", partial(choice.step_position, view, row)),
                Key("enter", "take", self._fish),
                Key(" ", "", self._fish),
            ]
        elif view.must_ask:
            who = "player" if len(view.counts) > 2 else ""
            keys = [
                *left_and_right("rank", partial(choice.step_rank, view)),
                Key("up", who, partial(choice.step_target, view, -1)),
                Key("down", who, partial(choice.step_target, view, 1)),
                Key("tab", "", partial(choice.step_target, view, 1)),
                Key("shift+tab", "", partial(choice.step_target, view, -1)),
                Key("enter", "ask", self._ask),
            ]
        else:
            keys = [Key("b", "let a bot play" if sight.idler else "", self._handle.replace_idler)]
        return [
            *keys,
            Key("h", "hint" if sight.settings.aid == "hints" else "", self._toggle_hint),
            *self._log.keys("log"),
            Key("escape", "" if view.turn == sight.me else "lobby", self._escape),
        ]

    def other_key(self, name: str) -> None:
        view = self._view
        if view.must_ask and name in RANK_KEYS:
            self._choice.choose_rank(view, RANK_KEYS[name])
        elif name in RANK_KEYS or name in ("enter", "left", "right", "up", "down"):
            self._explain_waiting()

    def _draw_seats(self, canvas: Canvas, ask: Ask | None) -> int:
        sight, y = self.sight, 1
        others = [*range(sight.me + 1, len(sight.seats)), *range(sight.me)]  # In order of play.
        for shown in (others[:3], others[3:]) if len(others) == 6 else (others,):
            target = ask.target if ask else None
            y = draw_seats(canvas, y, shown, sight.seats, self._view, target, self._click_seat)
        return y

    def _draw_middle(self, canvas: Canvas, y: int, rows: int) -> None:
        sight, view, columns = self.sight, self._view, canvas.width - 4
        if view.must_fish:
            pond_top = max(y - 1, y + rows - POND_ROWS)
            for row in range(pond_top, y):
                canvas.band(row, "text")
            draw_pond(canvas, pond_top, view.pond, self._choice.position(view), self._fish)
            rows = pond_top - y
        elif self._shows_hint:
            self._draw_hint(canvas, y, rows)
            return
        else:
            draw_moment(canvas, y, rows, view, sight.names, time.monotonic() - self._step_since)
            columns -= PANEL_COLUMNS
        if rows > 0:
            self._log.draw(canvas, y, (columns, rows), sight, view, self._handle.remarks())

    def _draw_hint(self, canvas: Canvas, y: int, rows: int) -> None:
        hint, columns = self._handle.hint(), canvas.width - 4
        advice = wrap(f"Hint: {hint.advice}", columns)
        facts = [line for fact in hint.facts for line in wrap(fact, columns, "   ")]
        for index, line in enumerate([*advice, *facts][:rows]):
            canvas.put(2, y + index, line, "accent" if index < len(advice) else "text")

    def _draw_news(self, canvas: Canvas, y: int) -> None:
        if news := news_for(self._view, self.sight.names, self.sight.log_start):
            text, good = news
            canvas.centre(y, f"  {text}  ", "good" if good else "bad")

    def _draw_prompt(self, canvas: Canvas, y: int, ask: Ask | None) -> None:
        sight, view = self.sight, self._view
        ink: Ink = "accent"
        if halt := self._handle.host.runtime.halt:
            text = halt
        elif ask:
            text = f"Your turn: ask {sight.seats[ask.target].name} for {plural(ask.rank)}?"
            canvas.zone(0, y, canvas.width, 1, self._ask)
        elif view.must_fish:
            text = "Pick a card from the pond!"
        elif sight.idler:
            offer = "" if sight.me == WATCHER else " Press b to let a bot play for them."
            text = f"{sight.idler} seems to have dozed off.{offer}"
        else:
            text, ink = self._what_the_mover_does(), "dim"
        if (seconds := self._seconds_left(canvas)) is not None:
            text += f"  {seconds} s"
        canvas.centre(y, f"► {text} ◄" if view.turn == sight.me and not halt else text, ink)

    def _draw_own_cards(self, canvas: Canvas, y: int, ask: Ask | None) -> None:
        view, seat = self._view, self.sight.seats[self.sight.me]
        recent = view.drawn and view.drawn[-1][0] >= len(view.events) - 2
        newest = rank_of(view.drawn[-1][1]) if recent else None
        draw_hand(canvas, y, view.hand, ask.rank if ask else None, newest, self._click_rank)
        parts = [seat.name, *["dealer"] * (view.dealer == view.seat)]
        parts += [counted(len(view.hand), "card"), sets_in_short(view.sets[view.seat])]
        if seat.stand_in:
            canvas.centre(y + HAND_ROWS, " A bot plays for you. Press any key to play! ", "notice")
        else:
            canvas.centre(y + HAND_ROWS, " · ".join(parts), "dim")

    def _what_the_mover_does(self) -> str:
        view = self._view
        mover = self.sight.seats[view.turn or 0]
        if mover.stand_in:
            return f"A bot is playing for {mover.name}."
        if mover.tag == "away":
            return f"{mover.name} is away. A bot will step in soon."
        return f"{mover.name} is {'fishing' if view.fishing else 'thinking'}."

    def _explain_waiting(self) -> None:
        if self._view.must_fish:
            self._stage.say("Fish first: choose a face-down card and press Enter.")
        elif self.sight.me != WATCHER and self._view.step == self._drawn_step:
            self._stage.say(f"Not yet! {self._what_the_mover_does()}")

    def _click_rank(self, rank: Rank) -> None:
        if self._view.must_ask:
            self._choice.choose_rank(self._view, rank)
        else:
            self._explain_waiting()

    def _click_seat(self, seat: int) -> None:
        if self._view.must_ask:
            self._choice.choose_target(self._view, seat)
        else:
            self._explain_waiting()

    def _ask(self) -> None:
        if (ask := self._choice.ask(self._view)) and self._play(ask):
            self._choice.made(ask, self._view.step)

    def _fish(self, position: int | None = None) -> None:
        self._play(Fish(self._choice.position(self._view) if position is None else position))

    def _play(self, move: Ask | Fish) -> bool:
        # A doubled key answers a turn that was never on screen, and is dropped.
        if self._view.step != self._drawn_step:
            return False
        self._handle.play(move, self.sight.game, self._view.step)
        self._shows_hint = False
        self._log.show_latest()
        return True

    def _toggle_hint(self) -> None:
        hint = self._handle.hint()
        self._shows_hint = not self._shows_hint
        if self._shows_hint and hint.ask and self._view.must_ask:
            self._choice.choose(hint.ask)

    def _escape(self) -> None:
        if self._shows_hint:
            self._shows_hint = False
            return
        text = "A bot finishes the game for you, and you cannot take the seat back."
        self._stage.open(Confirm(self._stage, "Give up your seat?", text, self._handle.leave))
