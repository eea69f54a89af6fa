"""This layout shows the table while a game is being played."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.memo import Memo
from gofish_lan.common.messages import _
from gofish_lan.engine.cards import Card
from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.table import CHOOSE_A_PLAYER, Motion, TableScreen
from gofish_lan.frontends.tui.art.motion import dealing, flying, landings, play
from gofish_lan.frontends.tui.art.move_log import LogScroller
from gofish_lan.frontends.tui.art.question import draw_question
from gofish_lan.frontends.tui.layouts.at_table import draw_game_header
from gofish_lan.frontends.tui.table.scene import TONE_INKS, Scene, Words
from gofish_lan.frontends.tui.toolkit.canvas import FRAME_SECONDS, Canvas, frame_at
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for


@layout_for.register(TableScreen)
class TableLayout(Layout[TableScreen]):
    """The table's layout keeps a scene for each snapshot, and adds what keys and time change."""

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._log = LogScroller(screen.log)
        self._log_actions = {True: self._log.actions(""), False: self._log.actions(_("log"))}
        self._tab_actions = [
            Action("tab", partial(screen.step_target, 1), ("tab",), CHOOSE_A_PLAYER),
            Action("tab back", partial(screen.step_target, -1), ("shift+tab",)),
        ]
        self._scenes = Memo[Scene]()
        screen.on_move = self._log.show_latest

    def draw(self, canvas: Canvas) -> None:
        screen, scene = self.screen, self._scene(canvas)
        ask = screen.ask
        draw_game_header(canvas, screen, scene.match_for_header)
        scene.draw(canvas, ask, screen.pond_position)
        on_their_way = self._play(canvas, scene, screen.motion) if screen.motion else ()
        scene.draw_hand(canvas, ask, screen.card, on_their_way)
        news = screen.news(ask)
        scene.draw_words(canvas, (news.text, TONE_INKS[news.tone]), self._prompt(canvas, ask))
        if canvas.takes_clicks:
            self._add_zones(canvas, scene)
        if scene.question:
            draw_question(canvas, scene.question, screen.question.selected)

    def shown(self, canvas: Canvas) -> None:
        self._log.shown(canvas)
        if self.screen.view.must_fish:
            self.screen.card_above_or_below = self._scene(canvas).spread.neighbour

    def actions(self) -> list[Action]:
        screen = self.screen
        log_actions = self._log_actions[screen.view.turn == screen.table.me]
        if screen.is_seated and not screen.question.is_in_front:
            return [*self._tab_actions, *log_actions]
        return log_actions

    def targets(self) -> Iterator[Action]:
        for card in self.screen.view.hand:
            yield Action(self.screen.card_id(card), partial(self._click_card, card))
        yield from self.screen.targets()

    def _click_card(self, card: Card) -> None:
        """Choose a card. A second click on it asks, since a terminal has no Ask button."""
        screen = self.screen
        had_chosen, before = screen.has_chosen, (screen.ask, screen.card)
        screen.choose_card(card)
        if had_chosen and (screen.ask, screen.card) == before:
            screen.make_ask()

    def _scene(self, canvas: Canvas) -> Scene:
        screen, window = self.screen, (canvas.width, canvas.height, canvas.lettering)
        basis = screen.snapshot, window, screen.hint, screen.question.shown, self._log.back
        return self._scenes.get(basis, partial(Scene, canvas, self.screen, self._log))

    def _prompt(self, canvas: Canvas, ask: Ask | None) -> Words:
        text, tone = self.screen.prompt(ask)
        if (seconds := self.screen.seconds_left) is not None:
            text = _("{prompt}  {seconds} s", prompt=text, seconds=seconds)
        if tone == "due":
            text = f"► {canvas.say(text)} ◄"
        return text, TONE_INKS[tone]

    def _play(self, canvas: Canvas, scene: Scene, motion: Motion) -> tuple[Card, ...]:
        """Play the motion, and return the cards of the hand that have not landed yet."""
        view = self.screen.view
        legs = flying(motion.flights) if motion.flights else dealing(len(view.counts), view.dealer)
        places = scene.places
        play(canvas, motion.started_at, legs, scene.middle_of, places.flying, places.words)
        first = frame_at(motion.started_at)
        frames = [first + each for each in landings(legs, self.screen.table.me)]
        to_come = [frame for frame in frames if frame > frame_at(canvas.now)]
        if not to_come:
            return ()
        canvas.next_frame_in(to_come[0] * FRAME_SECONDS - canvas.now)
        # The deal shows fewer cards than it gives, so each landing brings its share of them.
        landed = len(motion.arriving) * (len(frames) - len(to_come)) // len(frames)
        return motion.arriving[landed:]

    def _add_zones(self, canvas: Canvas, scene: Scene) -> None:
        for seat, box in enumerate(scene.places.seats):
            if seat != self.screen.table.me:
                canvas.zone(box, f"target {seat}")
        for pile in scene.hand.parts:
            canvas.zone(pile.box, self.screen.card_id(pile.cards[0]))
        for position, box in enumerate(scene.pond_cards):
            canvas.zone(box, f"fish {position}")
        if self._log.back:
            canvas.zone(scene.places.log, "log latest")
        canvas.zone(scene.places.words, self.screen.main_action_id)
