"""Lay out a finished game move by move, with all hands open."""

from gofish_lan.decks.words import in_deck_words
from gofish_lan.frontends.screens.review import ReviewScreen
from gofish_lan.frontends.screens.table_talk import pond_label
from gofish_lan.frontends.web.cards import card_picture, laid_sets
from gofish_lan.frontends.web.frame import Buttons, lay_out, sheet
from gofish_lan.frontends.web.parts import actions, line
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.narration.words import hand_words


@lay_out.register
def _review(screen: ReviewScreen, buttons: Buttons) -> Element:
    cursor, faces = screen.cursor, screen.faces
    step = cursor.step
    slider = el(
        "input",
        type="range",
        min=0,
        max=cursor.last,
        value=cursor.move,
        data_do="go_to",
        aria_label=screen.move_label,
    )
    lesson = step.lesson and in_deck_words(step.lesson, faces)
    return sheet(
        screen.title,
        buttons.take("close"),
        slider,
        actions(buttons.take("back"), buttons.take("next", "primary"), *buttons.rest()),
        el(
            "p.labels.dim",
            el("span", screen.move_label),
            el("span", pond_label(step.position.public.pond)),
        ),
        el(
            "div.told",
            *(line(in_deck_words(text, faces)) for text in screen.told),
            line(lesson, "lesson.bad" if screen.is_costly else "lesson"),
            role="status",
        ),
        el("ul.hands", *(_hand(screen, seat) for seat in range(len(cursor.review.names)))),
        kind="wide",
    )


def _hand(screen: ReviewScreen, seat: int) -> Element:
    position, faces = screen.cursor.step.position, screen.faces
    hand, name = position.hands[seat], screen.cursor.review.names[seat]
    cards = (card_picture(faces, card) for card in hand)
    return el(
        "li.turn" if seat == screen.cursor.step.asker else "li",
        el("div", el("b", name), laid_sets(faces, position.public.sets[seat])),
        el("div.open-hand", *cards, role="img", aria_label=in_deck_words(hand_words(hand), faces)),
    )
