"""The table, while a game is being played."""

from functools import partial

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.cards import Rank, rank_of
from gofish_lan.engine.moves import Ask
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
from gofish_lan.frontends.tui.toolkit.page import Key, Window, left_and_right
from gofish_lan.frontends.tui.toolkit.parts import Parts
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.language.coach import Hint
from gofish_lan.language.story import news_for
from gofish_lan.language.words import cards_counted, plural


class TablePage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._choice = Choice()
        self._log = MoveLog()
        self._parts = Parts()
        self._boxes = [Parts() for _seat in self._table.seats]
        self._keys: tuple[Snapshot | None, list[Key]] = (None, [])
        self._hint: Hint | None = None
        self._shown_step: int | None = None
        self._step_since = session.now()
        self._news = news_for(self._view, self._table.names)

    @property
    def _view(self) -> View:
        view = self._table.view
        assert view is not None
        return view

    def update(self, snapshot: Snapshot) -> None:
        step = self._view.step
        super().update(snapshot)
        self._news = news_for(self._view, self._table.names)
        if self._view.step != step:
            self._step_since = self._session.now()
            if self._hint:
                self._hint = self._session.do(c.GetHint()) if snapshot.allows(c.GetHint) else None

    def shown(self, canvas: Canvas) -> None:
        self._shown_step = self._view.step
        self._log.shown(canvas)

    def draw(self, canvas: Canvas) -> None:
        view, seated = self._view, self._table.me != WATCHER
        ask = self._choice.ask(view) if view.must_ask else None
        self._draw_header(canvas, _("Pond {cards}", cards=view.pond))
        top = self._draw_seats(canvas, ask)
        prompt_row = canvas.height - (HAND_ROWS + 2 if seated else 2)
        self._draw_middle(canvas, top, prompt_row - 1 - top)
        self._draw_prompt(canvas, prompt_row, ask)
        if seated:
            if self._news:
                text, good = self._news
                canvas.centre(prompt_row - 1, f"  {canvas.say(text)}  ", "good" if good else "bad")
            self._draw_own_cards(canvas, prompt_row + 1, ask)

    def keys(self) -> list[Key]:
        if self._keys[0] is not self.snapshot:
            self._keys = self.snapshot, self._list_keys()
        return self._keys[1]

    def _list_keys(self) -> list[Key]:
        table, view, choice = self._table, self._view, self._choice
        if table.me == WATCHER:
            return [*self._log.keys(_("log")), self._key("escape", _("stop watching"), c.Leave())]
        if view.must_fish:
            row = pond_row_length(view.pond)
            keys = [
                *left_and_right(_("card"), partial(choice.step_position, view)),
                Key("up", "", partial(choice.step_position, view, -row)),
                Key("down", "", partial(choice.step_position, view, row)),
                Key("enter", _("take"), self._fish),
                Key(" ", "", self._fish),
            ]
        elif view.must_ask:
            who = _("player") if len(view.counts) > 2 else ""
            keys = [
                *left_and_right(_("rank"), partial(choice.step_rank, view)),
                Key("up", who, partial(choice.step_target, view, -1)),
                Key("down", who, partial(choice.step_target, view, 1)),
                Key("tab", "", partial(choice.step_target, view, 1)),
                Key("shift+tab", "", partial(choice.step_target, view, -1)),
                Key("enter", _("ask"), self._ask),
            ]
        else:
            keys = [self._key("b", _("let a bot play"), c.ReplaceIdler())]
        return [
            *keys,
            Key("h", _("hint") if self.snapshot.allows(c.GetHint) else "", self._toggle_hint),
            *self._log.keys(_("log")),
            Key("escape", "" if view.turn == table.me else _("lobby"), self._escape),
            *([Key("g", _("give up"), self._give_up)] if self.snapshot.allows(c.Resign) else []),
        ]

    def other_key(self, name: str) -> None:
        view = self._view
        if view.must_ask and name in RANK_KEYS:
            self._choice.choose_rank(view, RANK_KEYS[name])
        elif name in RANK_KEYS or name in ("enter", "left", "right", "up", "down"):
            self._explain_waiting()

    def _draw_seats(self, canvas: Canvas, ask: Ask | None) -> int:
        table, y = self._table, 1
        others = [*range(table.me + 1, len(table.seats)), *range(table.me)]  # In order of play.
        for shown in (others[:3], others[3:]) if len(others) == 6 else (others,):
            target = ask.target if ask else None
            y = draw_seats(
                canvas, y, shown, table.seats, self._view, target, self._click_seat, self._boxes
            )
        return y

    def _draw_middle(self, canvas: Canvas, y: int, rows: int) -> None:
        table, view, columns = self._table, self._view, canvas.width - 4
        if view.must_fish:
            pond_top = max(y - 1, y + rows - POND_ROWS)
            for row in range(pond_top, y):
                canvas.band(row, "text")
            draw_pond(canvas, pond_top, view.pond, self._choice.position(view), self._fish)
            rows = pond_top - y
        elif self._hint:
            _draw_hint(canvas, y, rows, self._hint)
            return
        else:
            draw_moment(canvas, y, rows, view, table.names, canvas.now - self._step_since)
            columns -= PANEL_COLUMNS
        if rows > 0:
            self._log.draw(canvas, y, (columns, rows), table, view, self.snapshot.chat)

    def _draw_prompt(self, canvas: Canvas, y: int, ask: Ask | None) -> None:
        table, view, halt = self._table, self._view, self.snapshot.room.halt
        ink: Ink = "accent"
        prompt: Text
        if halt:
            prompt = halt
        elif ask:
            name, ranks = table.seats[ask.target].name, plural(ask.rank)
            prompt = _("Your turn: ask {name} for {ranks}?", name=name, ranks=ranks)
            canvas.zone(0, y, canvas.width, 1, self._ask)
        elif view.must_fish:
            prompt = _("Pick a card from the pond!")
        elif table.idler:
            prompt = _("{name} seems to have dozed off.", name=table.idler)
            if self.snapshot.allows(c.ReplaceIdler):
                prompt = sentences(prompt, _("Press b to let a bot play for them."))
        else:
            prompt, ink = self._what_the_mover_does(), "dim"
        if (seconds := self._seconds_left(canvas)) is not None:
            prompt = _("{prompt}  {seconds} s", prompt=prompt, seconds=seconds)
        text = canvas.say(prompt)
        canvas.centre(y, f"► {text} ◄" if view.turn == table.me and not halt else text, ink)

    def _draw_own_cards(self, canvas: Canvas, y: int, ask: Ask | None) -> None:
        view, seat = self._view, self._table.seats[self._table.me]
        recent = view.drawn and view.drawn[-1][0] >= view.event_count - 2
        newest = rank_of(view.drawn[-1][1]) if recent else None
        picked = ask.rank if ask else None
        self._parts.draw(canvas, draw_hand, y, view.hand, picked, newest, self._click_rank)
        if seat.stand_in:
            advice = canvas.padded(_("A bot plays for you. Press any key to play!"))
            canvas.centre(y + HAND_ROWS, advice, "notice")
            return
        dealer = _("dealer") if view.dealer == view.seat else ""
        held, laid = cards_counted(len(view.hand)), sets_in_short(view.sets[view.seat])
        canvas.centre(y + HAND_ROWS, canvas.labels(seat.name, dealer, held, laid), "dim")

    def _what_the_mover_does(self) -> Text:
        mover = self._table.seats[self._view.turn or 0]
        if mover.stand_in:
            line = _("A bot is playing for {name}.")
        elif mover.tag == "away" and self._table.settings.slow:
            line = _("{name} is away. Press Esc: you are told when it is your go.")
        elif mover.tag == "away":
            line = _("{name} is away. A bot will step in soon.")
        else:
            line = _("{name} is fishing.") if self._view.fishing else _("{name} is thinking.")
        return line.filled(name=mover.name)

    def _explain_waiting(self) -> None:
        if self._view.must_fish:
            self._window.say(_("Fish first: choose a face-down card and press Enter."))
        elif self._table.me != WATCHER and self._is_on_screen():
            self._window.say(sentences(_("Not yet!"), self._what_the_mover_does()))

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
        if self._is_on_screen() and (ask := self._choice.ask(self._view)):
            self._play(c.AskFor(self._table.game, self._view.step, ask.target, ask.rank))
            self._choice.made(ask, self._view.step)

    def _fish(self, position: int | None = None) -> None:
        if self._is_on_screen():
            position = self._choice.position(self._view) if position is None else position
            self._play(c.TakeCard(self._table.game, self._view.step, position))

    def _is_on_screen(self) -> bool:
        """A doubled key answers a turn that was never shown, and is dropped."""
        return self._view.step == self._shown_step

    def _play(self, move: c.AskFor | c.TakeCard) -> None:
        self._session.do(move)
        self._hint = None
        self._log.show_latest()

    def _toggle_hint(self) -> None:
        self._hint = None if self._hint else self._session.do(c.GetHint())
        if self._hint and self._hint.ask and self._view.must_ask:
            self._choice.choose(self._hint.ask)

    def _escape(self) -> None:
        if self._hint:
            self._hint = None
        elif self._table.settings.slow:
            self._session.do(c.Leave())
        else:
            self._give_up()

    def _give_up(self) -> None:
        text = _("A bot finishes the game for you. For your rating it counts as last place.")
        leave = self._doing(c.Resign() if self._table.settings.slow else c.Leave())
        self._window.open(Confirm(self._window, _("Give up your seat?"), text, leave))


def _draw_hint(canvas: Canvas, y: int, rows: int, hint: Hint) -> None:
    columns = canvas.width - 4
    advice = wrap(canvas.say(_("Hint: {advice}", advice=hint.advice)), columns)
    facts = [line for fact in hint.facts for line in wrap(canvas.say(fact), columns, "   ")]
    for index, line in enumerate([*advice, *facts][:rows]):
        canvas.put(2, y + index, line, "accent" if index < len(advice) else "text")
