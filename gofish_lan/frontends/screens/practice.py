"""Word the questions and answers of practice.

In practice a card shows only its face, and a question asks for its family.
"""

import re
from zlib import crc32

from gofish_lan.common.messages import Message, Text, _, ngettext, sentences
from gofish_lan.decks.built_in import SEA, written
from gofish_lan.engine.cards import Card
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import Practice, Question, TableView
from gofish_lan.practice.pearls import OWED_FOR_A_GUESS, Pearls
from gofish_lan.values.results import Answer

HOW_PRACTICE_GOES = _(
    "Name your card rightly to ask with it. Between turns, answer at your own pace."
)
HOW_PEARLS_ARE_EARNED = _("Right answers earn pearls. Guessing does not pay.")
_TOO_QUICK = _("Take your time. Your next two right answers earn no pearl.")
_SUM = re.compile(r"(?=.*\d)[\d\s.,:/%()+*×x·÷−–^²³√½¼¾-]+")


def shuffled_hand(table: TableView, view: View) -> tuple[Card, ...]:
    """Return the hand in an order that lasts for the game, and does not give the families away."""
    return tuple(sorted(view.hand, key=lambda card: crc32(f"{card} {table.game} {card}".encode())))


def worded(question: Question) -> Text:
    """Word a question as a teacher would ask it."""
    card = written(question.deck, question.card)
    if question.deck == SEA:
        return _("What is on this card?")
    if question.is_reversed:
        is_number = _SUM.fullmatch(question.card)
        asked = _("Which one makes {card}?") if is_number else _("What goes with “{card}”?")
        return asked.filled(card=card)
    if _SUM.fullmatch(question.card):
        return _("{card} = ?", card=card)
    return card if re.search("[?=_…]", question.card) else _("What goes with “{card}”?", card=card)


def options(question: Question) -> list[Text]:
    return [written(question.deck, option) for option in question.options]


def accents(question: Question) -> Text:
    """Tell how to type the accents that the question's list has, if it has any."""
    ways = "  ".join(f"{keys}={letter}" for letter, keys in question.accents)
    return _("Accents: {ways}", ways=ways) if ways else ""


def judged(answer: Answer) -> Message:
    """Tell what was right, and what was given if that differs. The result lists misses so too."""
    if answer.deck == SEA:
        right = _("Right: {family}!")
        wrong = _("It was “{family}”, not “{picked}”.")
    elif _SUM.fullmatch(answer.card) and not answer.is_reversed:
        right = _("Right! {card} = {family}.")
        wrong = _("{card} = {family}, not {picked}.")
    else:
        right = _("Right! “{card}” goes with “{family}”.")
        wrong = _("“{card}” goes with “{family}”, not “{picked}”.")
    nearly = _("Nearly! It is written “{family}”, not “{picked}”.")
    line = {"right": right, "nearly": nearly, "wrong": wrong}[answer.verdict]
    if answer.picked == "?" and answer.is_wrong:
        line = _("“{card}” goes with “{family}”.")
    return line.filled(
        card=written(answer.deck, answer.shown),
        family=written(answer.deck, answer.wanted),
        picked=written(answer.deck, answer.picked),
    )


def verdict(answer: Answer, practice: Practice | None, goes_fishing: bool = False) -> Text:
    """Say how an answer was marked. `goes_fishing` is what a wrong one would bring."""
    if not answer.is_wrong:
        return judged(answer)
    lines = [_("Not quite. {correction}", correction=judged(answer))]
    if goes_fishing:
        lines.append(_("You go fishing."))
    earlier = [each for each in practice.answers if each != answer] if practice else []
    if Pearls([*earlier, answer]).owed == OWED_FOR_A_GUESS:
        lines.append(_TOO_QUICK)
    return sentences(*lines)


def pearls_counted(pearls: int) -> Message:
    return ngettext("{count} pearl", "{count} pearls", pearls)


def result_lines(table: TableView) -> list[Message]:
    """Tell how practice went, after a game. A lesson keeps its corrections for the end."""
    lines = summary(table.practice) if table.practice else []
    return lines[:1] if table.round else lines


def summary(practice: Practice) -> list[Message]:
    """Tell how this player did, and each card that they missed, the latest first."""
    answers = practice.answers
    if not answers:
        return []
    right = sum(answer.is_right for answer in answers)
    misses = {answer.fact: answer for answer in reversed(answers) if not answer.is_right}
    score = _("You got {right} out of {total} right.", right=right, total=len(answers))
    return [score, *map(judged, misses.values())]
