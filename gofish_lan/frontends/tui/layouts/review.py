"""A game move by move, with all hands open."""

from collections.abc import Callable, Sequence
from functools import partial

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import _, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import wrap
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import Card
from gofish_lan.frontends.screens.captions import NO_MISSES
from gofish_lan.frontends.tui.art.cards import draw_hand_in_line
from gofish_lan.frontends.tui.art.deck_hand import lay_out_piles, place_pile
from gofish_lan.frontends.tui.art.hand import group_picture, lay_out_hand
from gofish_lan.frontends.tui.art.seats import sets_in_short
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Page, left_and_right
from gofish_lan.narration.story import verdict


class ReviewPage(Page):
    covers_page = True

    def __init__(self, games: Sequence[Callable[[], Review]], leave: Action) -> None:
        self._games = games
        self._leave = leave
        self._number = 0
        self._game = games[0]()
        self._at = 0

    def draw(self, canvas: Canvas) -> None:
        usual = canvas.language
        canvas.speak(usual.with_faces(faces_of(self._game.deck)))
        self._draw_step(canvas)
        canvas.speak(usual)

    def _draw_step(self, canvas: Canvas) -> None:
        names, me, steps, _deck = self._game
        step, view = steps[self._at], steps[self._at].position.public
        game = _("game {number} of {last}", number=self._number + 1, last=len(self._games))
        move = _("move {number} of {last}", number=self._at, last=len(steps) - 1)
        title = canvas.labels(_("Review"), game if len(self._games) > 1 else "", move)
        canvas.header(title, _("Pond {cards}", cards=view.pond))
        self._draw_timeline(canvas, 1)
        left = max(0, canvas.width - 110) // 2
        y, room = 2, (canvas.height - 8) // len(names)
        pitch = 7 if room >= 7 and canvas.width >= 80 else max(1, min(3, room))
        for seat, name in enumerate(names):
            hand, mark = step.position.hands[seat], "►" if seat == view.turn else " "
            end = canvas.fit(left, y, f"{mark} {name}", 18 if pitch > 1 else 10, "strong")
            if pitch > 1:
                sets = sets_in_short(canvas.language, view.sets[seat])
                canvas.fit(end + 2, y, sets, canvas.width - end - 3, "dim")
            if pitch == 7:
                _place_hand(canvas, Box(left + 2, y + 1, canvas.width - left - 4, 6), tuple(hand))
            else:
                draw_hand_in_line(canvas, left + (2 if pitch > 1 else 11), y + (pitch > 1), hand)
            y += pitch
        y += pitch == 7
        canvas.heading(left + 2, y, _("What happened"), canvas.width - 2 * left - 4)
        told = (*step.lines, verdict(view.outcome, names)) if view.outcome else step.lines
        lesson = wrap(canvas.say(step.lesson), canvas.width - 6) if step.lesson else []
        lines = [line for text in told for line in wrap(canvas.say(text), canvas.width - 4, "   ")]
        for line in lines[: canvas.height - y - 1 - len(lesson)]:
            y += 1
            canvas.put(left + 2, y, line)
        for row, line in enumerate(lesson, y + 1):
            canvas.put(left + 2, row, f" {line} ", "bad" if step.missed_by == me else "notice")

    def keys(self) -> list[Key]:
        game = _("game") if len(self._games) > 1 else ""
        return [
            *left_and_right(_("move"), self._step),
            *(Key(name, "", partial(self._step, 1)) for name in ("enter", " ", "wheeldown")),
            Key("wheelup", "", partial(self._step, -1)),
            Key("m", _("missed hits ({number})", number=len(self._game.misses())), self._next_miss),
            Key("home", pgettext("of a game", "start"), partial(self._go_to, 0)),
            Key(
                "end", pgettext("of a game", "end"), partial(self._go_to, len(self._game.steps) - 1)
            ),
            Key("up", game, partial(self._turn_to, -1)),
            Key("down", game, partial(self._turn_to, 1)),
            Key("escape", _("back"), self._leave),
        ]

    def _draw_timeline(self, canvas: Canvas, y: int) -> None:
        columns, last = canvas.width - 4, max(1, len(self._game.steps) - 1)
        canvas.put(2, y, "─" * columns, "dim")
        for column in range(columns):
            canvas.zone(
                2 + column, y, 1, 1, partial(self._go_to, round(column * last / (columns - 1)))
            )
        for index in self._game.misses():
            x = 2 + index * (columns - 1) // last
            canvas.put(x, y, "!", "accent")
            canvas.zone(x, y, 1, 1, partial(self._go_to, index))
        canvas.put(2 + self._at * (columns - 1) // last, y, "█", "water")

    def _next_miss(self) -> None:
        misses = self._game.misses()
        if not misses:
            raise Refusal(NO_MISSES)
        self._at = next((index for index in misses if index > self._at), misses[0])

    def _step(self, step: int) -> None:
        self._go_to(self._at + step)

    def _go_to(self, index: int) -> None:
        self._at = max(0, min(index, len(self._game.steps) - 1))

    def _turn_to(self, step: int) -> None:
        if len(self._games) > 1:
            self._number = (self._number + step) % len(self._games)
            self._game, self._at = self._games[self._number](), 0


def _place_hand(canvas: Canvas, box: Box, hand: tuple[Card, ...]) -> None:
    if not canvas.language.faces.are_playing_cards:
        for pile in lay_out_piles(hand, box, 0, canvas.language, True):
            place_pile(canvas, pile._replace(key=""))
        return
    for group in lay_out_hand(hand, box, 0):
        canvas.tiles[group.box] = group_picture(
            *group.box[2:], canvas.lettering, group.cards, group.size, False, False
        )
