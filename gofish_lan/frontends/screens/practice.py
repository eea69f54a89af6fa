"""Practice in words: a card shows only its face, and a question asks for its family."""

import re
from zlib import crc32

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.decks.built_in import SEA, written
from gofish_lan.engine.cards import Card
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import Practice, Question, TableView
from gofish_lan.values.results import Answer

HOW_PRACTICE_GOES = _("Everybody answers a question at every ask.")
HOW_PEARLS_ARE_EARNED = _("A right answer earns a pearl, and a set earns two.")
_SUM = re.compile(r"(?=.*\d)[\d\s.,:/%()+*×x·÷−–^²³√½¼¾-]+")


def shuffled_hand(table: TableView, view: View) -> tuple[Card, ...]:
    """In an order that lasts for the game, and does not give the families away."""
    return tuple(sorted(view.hand, key=lambda card: crc32(f"{card} {table.game} {card}".encode())))


def worded(question: Question) -> Text:
    """As a teacher would ask it."""
    card = written(question.deck, question.card)
    if question.deck == SEA:
        return _("What is on this card?")
    if _SUM.fullmatch(question.card):
        return _("{card} = ?", card=card)
    return card if re.search("[?=_…]", question.card) else _("What goes with “{card}”?", card=card)


def options(question: Question) -> list[Text]:
    return [written(question.deck, option) for option in question.options]


def judged(answer: Answer) -> Message:
    """Also the line for a miss on the result."""
    if answer.deck == SEA:
        right = _("Right: {family}!")
        wrong = _("It was “{family}”, not “{picked}”.")
    elif _SUM.fullmatch(answer.card):
        right = _("Right! {card} = {family}.")
        wrong = _("{card} = {family}, not {picked}.")
    else:
        right = _("Right! “{card}” goes with {family}.")
        wrong = _("“{card}” goes with {family}, not with {picked}.")
    return (right if answer.is_right else wrong).filled(
        card=written(answer.deck, answer.card),
        family=written(answer.deck, answer.family),
        picked=written(answer.deck, answer.picked),
    )


def verdict(answer: Answer) -> Message:
    if answer.is_right:
        return judged(answer)
    return _("Not quite. {correction}", correction=judged(answer))


def pearls_counted(pearls: int) -> Message:
    return ngettext("{count} pearl", "{count} pearls", pearls)


def summary(practice: Practice) -> list[Message]:
    """For the result: how this player did, and each card that they missed, the latest first."""
    answers = practice.answers
    if not answers:
        return []
    right = sum(answer.is_right for answer in answers)
    misses = {answer.fact: answer for answer in reversed(answers) if not answer.is_right}
    score = _("You got {right} out of {total} right.", right=right, total=len(answers))
    return [score, *map(judged, misses.values())]
