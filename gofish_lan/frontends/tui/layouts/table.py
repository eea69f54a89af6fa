"""The table, while a game is being played."""

from functools import partial

from gofish_lan.coach.hints import Hint
from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.safe_text import width
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import practice, table_talk
from gofish_lan.frontends.screens.captions import give_up_advice, your_turn, your_turn_in_practice
from gofish_lan.frontends.screens.selection import HINT_KEY, Choice, rank_keys
from gofish_lan.frontends.tui.art.deck_hand import PLACE_KEYS, piled
from gofish_lan.frontends.tui.art.motion import DEAL_SECONDS, Leg, dealing, draw_legs, flying
from gofish_lan.frontends.tui.art.move_log import MoveLog
from gofish_lan.frontends.tui.art.pond import Spread
from gofish_lan.frontends.tui.layouts.at_table import PageAtTable
from gofish_lan.frontends.tui.layouts.dialogs import Confirm
from gofish_lan.frontends.tui.layouts.practice import FamilyQuestion
from gofish_lan.frontends.tui.table.hands import hand_in_order
from gofish_lan.frontends.tui.table.scene import Scene, Words
from gofish_lan.frontends.tui.terminal.alphabets import as_named_on_screen
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Window, left_and_right
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.narration.words import plural

_LATE_ANSWER_SECONDS = 0.3
"""An Enter this soon after the answer was given for the player was meant as that answer."""


class TablePage(PageAtTable):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._choice = Choice()
        self._log = MoveLog()
        self._keys: tuple[object, list[Key]] = (None, [])
        self._drawn: tuple[Snapshot, object, Scene] | None = None
        self._hint: Hint | None = None
        self._shown_step: int | None = None
        self._spread: Spread | None = None
        self._has_replied = False
        self._verdict: Text = ""
        """On the last pick in practice. It outlasts the host's notice of it."""
        self._answered_at = self._dealt_at = float("-inf")
        self._legs: list[Leg] = []
        if not self._view.step and window.may_move():
            self._dealt_at = session.now()
            self._legs = dealing(self._dealt_at, len(self._view.counts), self._view.dealer)

    @property
    def _view(self) -> View:
        view = self._table.view
        assert view is not None
        return view

    def update(self, snapshot: Snapshot) -> None:
        before, was_asked = self._view, self.snapshot.allows(c.Reply)
        super().update(snapshot)
        if (view := self._view).step == before.step:
            return
        now = self._session.now()
        if before.turn != self._table.me:
            self._verdict = ""
        if was_asked and not self._has_replied:
            self._answered_at = now
        self._dealt_at, self._legs, self._has_replied = float("-inf"), [], False
        if view.step == before.step + 1 and self._window.may_move():
            self._legs = flying(now, table_talk.flights(view, before.event_count))
        if self._hint:
            self._hint = self._session.do(c.GetHint()) if snapshot.allows(c.GetHint) else None

    def shown(self, canvas: Canvas) -> None:
        self._shown_step = self._view.step
        self._log.shown(canvas)
        if self._view.must_fish:
            self._spread = self._scene(canvas).spread

    def draw(self, canvas: Canvas) -> None:
        view, scene = self._view, self._scene(canvas)
        ask = self._choice.ask(view) if view.must_ask else None
        self._draw_header(canvas, _("Pond {cards}", cards=view.pond))
        card = self._choice.card(view) if ask and self._table.practises else None
        scene.draw(canvas, ask, card, self._choice.position(view) if view.must_fish else None)
        scene.draw_words(canvas, self._news(scene, ask), self._prompt(canvas, ask, card))
        if self._legs:
            if (share := (canvas.now - self._dealt_at) / DEAL_SECONDS) < 1:
                scene.cover_hand(canvas, max(0, 2 * share - 0.8))
            words = scene.layout.words
            draw_legs(
                canvas,
                self._legs,
                scene.middle_of,
                scene.layout.flying,
                range(words.y, words.bottom),
            )
        if self.snapshot.allows(c.Reply):
            self._draw_answer(canvas, scene)
        if self._verdict:
            canvas.banner(self._verdict)
        if canvas.takes_clicks:
            self._add_zones(canvas, scene)

    def keys(self) -> list[Key]:
        table, view = self._table, self._view
        mode = self.snapshot.offers, view.turn == table.me, view.must_fish, self._session.language
        if mode != self._keys[0]:
            self._keys = mode, self._list_keys()
        return self._keys[1]

    def other_key(self, name: str) -> None:
        ranks = self._rank_keys()
        if name in ranks:
            self._choose_rank(ranks[name])
        elif not ranks and len(name) == 1 and name in PLACE_KEYS:
            self._choose_place(PLACE_KEYS.index(name))
        elif name in ("enter", "left", "right", "up", "down"):
            self._explain_waiting()

    def _rank_keys(self) -> dict[str, Rank]:
        return rank_keys(self._session.language) if self._table.faces.are_playing_cards else {}

    def _own_letters(self) -> list[Key]:
        """A language's letters for the cards may be other keys too, and so are listed first."""
        return [
            Key(as_named_on_screen(name), "", partial(self._choose_rank, rank))
            for name, rank in self._rank_keys().items()
            if name not in rank_keys(ENGLISH)
        ]

    def _list_keys(self) -> list[Key]:
        table, view = self._table, self._view
        motion = Key("m", "", self._toggle_motion)
        if table.me == WATCHER:
            leave = self._key("escape", _("stop watching"), c.Leave())
            return [*self._log.keys(_("log")), motion, leave]
        if self.snapshot.allows(c.Reply):
            keys = [Key("enter", _("answer"), self._reply), Key(" ", "", self._reply)]
        elif view.must_fish:
            keys = [
                *left_and_right(_("card"), self._step_card),
                Key("up", "", partial(self._step_row, -1)),
                Key("down", "", partial(self._step_row, 1)),
                Key("enter", _("take"), self._fish),
                Key(" ", "", self._fish),
            ]
        elif view.must_ask:
            who = _("player") if len(view.counts) > 2 else ""
            keys = [
                *self._own_letters(),
                *left_and_right(
                    _("card") if table.practises else by_deck(_("rank"), _("family")),
                    self._step_rank,
                ),
                Key("up", who, partial(self._step_target, -1)),
                Key("down", who, partial(self._step_target, 1)),
                Key("tab", "", partial(self._step_target, 1)),
                Key("shift+tab", "", partial(self._step_target, -1)),
                Key("enter", _("ask"), self._ask),
            ]
        else:
            keys = [self._key("b", _("let a bot play"), c.ReplaceIdler())]
        slow, my_go = table.settings.slow, view.turn == table.me
        give_up = Key("g", _("give up"), self._give_up).shown_if(not my_go)
        hint = as_named_on_screen(self._session.language.say(HINT_KEY))
        return [
            *keys,
            Key(hint, _("hint") if self.snapshot.allows(c.GetHint) else "", self._toggle_hint),
            *self._log.keys("" if my_go else _("log")),
            motion,
            Key("escape", _("lobby"), self._escape).shown_if(slow or not my_go),
            *([give_up] if (self.snapshot.allows(c.Resign) and self._table.settings.slow) else []),
        ]

    # Drawing

    def _scene(self, canvas: Canvas) -> Scene:
        rest = canvas.width, canvas.height, canvas.lettering, self._hint, self._log.back
        if not (self._drawn and self._drawn[0] is self.snapshot and self._drawn[1] == rest):
            self._drawn = self.snapshot, rest, Scene(canvas, self.snapshot, self._log, self._hint)
        return self._drawn[2]

    def _news(self, scene: Scene, ask: Ask | None) -> Words:
        table, view = self._table, self._view
        if table.me == WATCHER or table.question:
            return "", "text"
        if table.seats[table.me].stand_in:
            return _("A bot plays for you. Press any key to play!"), "notice"
        if ask and (warning := table_talk.warning(table, view, ask)):
            return warning, "bad"
        text, good = scene.news or ("", False)
        return text, "good" if good else "strong" if view.turn == table.me else "bad"

    def _prompt(self, canvas: Canvas, ask: Ask | None, card: Card | None) -> Words:
        table, view = self._table, self._view
        if halt := self.snapshot.room.halt:
            return halt, "accent"
        prompt: Text
        if ask and card is not None:
            prompt = your_turn_in_practice(table, ask, card)
        elif ask:
            prompt = your_turn(table, ask)
        elif view.must_fish:
            prompt = _("Pick a card from the pond!")
        elif table.question and table_talk.must_answer(table):
            name, ranks = table.seats[table.question.seat].name, plural(table.question.rank)
            prompt = _("{name} wants your {ranks}. Press Enter!", name=name, ranks=ranks)
        else:
            prompt = table_talk.what_goes_on(table, view)
            if self.snapshot.allows(c.ReplaceIdler):
                prompt = sentences(prompt, _("Press b to let a bot play for them."))
        if (seconds := self._seconds_left(canvas)) is not None:
            prompt = _("{prompt}  {seconds} s", prompt=prompt, seconds=seconds)
        if view.turn == table.me or table_talk.must_answer(table):
            return f"► {canvas.say(prompt)} ◄", "notice"
        return prompt, "accent" if table.idler else "dim"

    def _draw_answer(self, canvas: Canvas, scene: Scene) -> None:
        assert self._table.question is not None
        words = canvas.say(table_talk.answer(self._table.question, self._view))
        room = scene.layout.words._replace(y=scene.layout.words.y - 3)
        if scene.layout.kind == "boxes":
            room = scene.layout.pond.row(1)
        box = room.centred(max(22, width(words) + 4), 3)._replace(y=room.y, height=3)
        canvas.box(*box, "good", heavy=True)
        canvas.centre(box.y + 1, words, "good", box.x, box.width)
        canvas.zone(*box, self._reply)

    def _add_zones(self, canvas: Canvas, scene: Scene) -> None:
        for seat, box in enumerate(scene.layout.seats):
            if seat != self._table.me:
                canvas.zone(*box, partial(self._choose_target, seat))
        for box, card, _size in scene.hand.places():
            if self._table.practises:
                canvas.zone(*box, partial(self._choose_card, card))
            else:
                canvas.zone(*box, partial(self._choose_rank, rank_of(card)))
        for position, box in enumerate(scene.pond_cards):
            canvas.zone(*box, partial(self._fish, position))
        if self._log.back:
            canvas.zone(*scene.layout.log, self._log.show_latest)
        if self._view.must_ask:
            canvas.zone(*scene.layout.words, self._ask)
        elif self.snapshot.allows(c.Reply):
            canvas.zone(*scene.layout.words, self._reply)

    # Actions

    def _explain_waiting(self) -> None:
        if self._view.must_fish:
            self._window.say(_("Fish first: choose a face-down card and press Enter."))
        elif table_talk.must_answer(self._table):
            self._window.say(_("Answer first: press Enter."))
        elif self._table.me != WATCHER and self._is_on_screen():
            waiting = table_talk.what_goes_on(self._table, self._view)
            self._window.say(sentences(_("Not yet!"), waiting), at_most=2)

    def _choose_rank(self, rank: Rank) -> None:
        self._dealt_at = float("-inf")
        if self._view.must_ask:
            self._choice.choose_rank(self._view, rank)
        else:
            self._explain_waiting()

    def _choose_card(self, card: Card) -> None:
        self._dealt_at = float("-inf")
        if self._view.must_ask:
            self._verdict = ""
            self._choice.choose_card(self._view, card)
        else:
            self._explain_waiting()

    def _choose_place(self, place: int) -> None:
        piles = piled(hand_in_order(self._table, self._view), not self._table.practises)
        if place < len(piles):
            self._choose_card(piles[place][0])

    def _choose_target(self, seat: int) -> None:
        if self._view.must_ask:
            self._choice.choose_target(self._view, seat)
        else:
            self._explain_waiting()

    def _step_rank(self, step: int) -> None:
        self._dealt_at = float("-inf")
        if self._table.practises:
            self._verdict = ""
            self._choice.step_card(self._view, hand_in_order(self._table, self._view), step)
        else:
            self._choice.step_rank(self._view, step)

    def _step_target(self, step: int) -> None:
        self._choice.step_target(self._view, step)

    def _step_card(self, step: int) -> None:
        self._choice.step_position(self._view, step)

    def _step_row(self, step: int) -> None:
        position = self._choice.position(self._view)
        if self._spread and position < len(self._spread.places):
            self._step_card(self._spread.neighbour(position, step) - position)

    def _toggle_motion(self) -> None:
        self._dealt_at, self._legs = float("-inf"), []
        self._window.toggle_motion()

    def _reply(self) -> None:
        self._has_replied = True
        self._session.do(c.Reply(self._table.game, self._view.step))

    def _ask(self) -> None:
        if not (self._is_on_screen() and (ask := self._choice.ask(self._view))):
            return
        if self._table.practises and (card := self._choice.card(self._view)) is not None:
            self._session.check(c.AskWith)
            self._verdict, pick = "", partial(self._ask_with, ask, card)
            self._window.say("")  # The last verdict may be on this very card.
            self._window.open(FamilyQuestion(self._window, self._session, card, pick))
        else:
            self._play(c.AskFor(self._table.game, self._view.step, ask.target, ask.rank))
            self._choice.made(ask, self._view.step)

    def _ask_with(self, ask: Ask, card: Card, family: Rank) -> None:
        table, step = self._table, self._view.step
        self._play(c.AskWith(table.game, step, ask.target, card, family))
        self._choice.made(ask, step)
        self._verdict = practice.judged(table.faces, card, family)

    def _fish(self, position: int | None = None) -> None:
        if self._is_on_screen():
            position = self._choice.position(self._view) if position is None else position
            self._play(c.TakeCard(self._table.game, self._view.step, position))

    def _is_on_screen(self) -> bool:
        """A doubled key answers a turn that was never shown, and is dropped."""
        is_late_answer = self._session.now() - self._answered_at < _LATE_ANSWER_SECONDS
        return self._view.step == self._shown_step and not is_late_answer

    def _play(self, move: c.AskFor | c.AskWith | c.TakeCard) -> None:
        self._session.do(move)
        self._hint = None
        self._log.show_latest()

    def _toggle_hint(self) -> None:
        self._hint = None if self._hint else self._session.do(c.GetHint())
        if self._hint and self._hint.ask and self._view.must_ask:
            if self._table.practises:  # To raise the card would give its family away.
                self._choice.choose_target(self._view, self._hint.ask.target)
            else:
                self._choice.choose(self._hint.ask)

    def _escape(self) -> None:
        if self._hint:
            self._hint = None
        elif self._table.settings.slow:
            self._session.do(c.Leave())
        else:
            self._give_up()

    def _give_up(self) -> None:
        leave = self._doing(c.Resign() if self._table.settings.slow else c.Leave())
        self._window.open(
            Confirm(self._window, _("Give up your seat?"), give_up_advice(self._table), leave)
        )
