"""This module lets a player listen to a finished game, move by move."""

from gofish_lan.common.messages import Message, Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.review import NO_MISSES, ReviewCursor
from gofish_lan.frontends.text.typed import number_up_to
from gofish_lan.narration.words import hand_words


class Reviewing(ReviewCursor):
    """This is a place in a review, where each way of moving returns what to say."""

    def summary(self, closing: Message) -> list[Text]:
        steps = self.review.steps
        misses = [
            _("Move {number}: {lesson}", number=index, lesson=steps[index].lesson or "")
            for index in self.review.misses()
        ]
        return [
            _("The asks that cost the most:") if misses else NO_MISSES,
            *misses,
            closing.filled(last=self.last),
            # Translators: The words next and back are typed, and stay in English.
            _("Type next or back to step through the game."),
        ]

    def hear(self, typed: str) -> list[Text]:
        self.move = number_up_to(typed, self.last)
        return [*self._move(), *self.hands()]

    def forward(self, to_a_miss: bool = False) -> list[Text]:
        if to_a_miss and self.next_miss is None:
            raise Refusal(_("None of the costliest asks comes after this move."))
        if self.move == self.last:
            raise Refusal(_("That was the last move."))
        self.go_to(self.next_miss if to_a_miss and self.next_miss else self.move + 1)
        return self._move()

    def backward(self) -> list[Text]:
        if not self.move:
            raise Refusal(_("This is the start of the game."))
        self.move -= 1
        return self._move()

    def hands(self) -> list[Text]:
        held = zip(self.review.names, self.step.position.hands, strict=True)
        return [_("{name} then held {cards}.", name=x, cards=hand_words(hand)) for x, hand in held]

    def _move(self) -> list[Text]:
        step = self.step
        told = sentences(*step.lines) if step.lines else _("Game over.")
        numbered = _("Move {number}: {lesson}", number=self.move, lesson=told)
        ending = [sentences(_("Game over."), *self.ending)] if self.ending else []
        return [numbered, *filter(None, [step.lesson]), *ending]
