"""A game move by move, with all hands open."""

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import faces_of
from gofish_lan.decks.words import in_deck_words
from gofish_lan.frontends.screens.captions import NO_MISSES
from gofish_lan.frontends.web.cards import card_picture, laid_sets
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.parts import actions, button, line
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Page, Press, Window, direction, index
from gofish_lan.narration.story import verdict
from gofish_lan.narration.words import hand_words


class ReviewSheet(Sheet):
    def __init__(self, window: Window, review: Review, back_to: Page | None = None) -> None:
        super().__init__(window)
        self._review = review
        self._back_to = back_to
        self._at = 0

    def draw(self) -> Element:
        names, me, steps, deck = self._review
        faces = faces_of(deck)
        step, last = steps[self._at], len(steps) - 1
        view = step.position.public
        move = _("move {number} of {last}", number=self._at, last=last)
        told = (*step.lines, verdict(view.outcome, names)) if view.outcome else step.lines
        hands = (
            el(
                "li.turn" if seat == view.turn else "li",
                el("div", el("b", name), laid_sets(faces, view.sets[seat])),
                el(
                    "div.open-hand",
                    *(card_picture(faces, card) for card in hand),
                    role="img",
                    aria_label=in_deck_words(hand_words(hand), faces),
                ),
            )
            for seat, (name, hand) in enumerate(zip(names, step.position.hands, strict=True))
        )
        return self.framed(
            _("Review"),
            el(
                "input",
                type="range",
                min=0,
                max=last,
                value=self._at,
                data_do="go_to",
                aria_label=move,
            ),
            actions(
                button(_("Back"), "step back", "left"),
                button(_("Next"), "step on", "right enter space", "primary"),
                button(_("missed hits ({number})", number=len(self._review.misses())), "miss", "m"),
            ),
            el("p.labels.dim", el("span", move), el("span", _("Pond {cards}", cards=view.pond))),
            el(
                "div.told",
                *(line(in_deck_words(each, faces)) for each in told),
                line(
                    step.lesson and in_deck_words(step.lesson, faces),
                    "lesson.bad" if step.missed_by == me else "lesson",
                ),
                role="status",
            ),
            el("ul.hands", *hands),
            kind="wide",
        )

    def on_step(self, press: Press) -> None:
        self._at = max(0, min(self._at + direction(press), len(self._review.steps) - 1))

    def on_go_to(self, press: Press) -> None:
        self._at = index(press.value, len(self._review.steps))

    def on_miss(self, press: Press) -> None:
        if not (misses := self._review.misses()):
            raise Refusal(NO_MISSES)
        self._at = next((at for at in misses if at > self._at), misses[0])

    def on_close(self, press: Press) -> None:
        self.window.sheet = self._back_to
