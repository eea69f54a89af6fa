"""Listen to a finished game, move by move."""

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import Message, Text, _, ngettext, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text.typed import number_up_to
from gofish_lan.narration.words import hand_words


class Reviewing:
    """A review, and the move that the listener has reached. Move 0 is the deal."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.last = len(review.steps) - 1
        self.place = 0

    def summary(self, closing: Message) -> list[Text]:
        steps = self.review.steps
        misses = [
            _("Move {number}: {lesson}", number=index, lesson=steps[index].lesson or "")
            for index in self.review.misses()
        ]
        return [
            ngettext("Missed: {count} sure hit.", "Missed: {count} sure hits.", len(misses)),
            *misses,
            closing.filled(last=self.last),
            # Translators: The words next and back are typed, and stay in English.
            _("Type next or back to step through the game."),
        ]

    def go_to(self, typed: str) -> list[Text]:
        self.place = number_up_to(typed, self.last)
        return [*self._move(), *self.hands()]

    def forward(self, to_a_miss: bool = False) -> list[Text]:
        places = self.review.misses() if to_a_miss else range(self.last + 1)
        if (place := next((x for x in places if x > self.place), None)) is None:
            no_miss = _("No sure hit was missed after this move.")
            raise Refusal(no_miss if to_a_miss else _("That was the last move."))
        self.place = place
        return self._move()

    def backward(self) -> list[Text]:
        if not self.place:
            raise Refusal(_("This is the start of the game."))
        self.place -= 1
        return self._move()

    def hands(self) -> list[Text]:
        held = zip(self.review.names, self.review.steps[self.place].position.hands, strict=True)
        return [_("{name} then held {cards}.", name=x, cards=hand_words(hand)) for x, hand in held]

    def _move(self) -> list[Text]:
        step = self.review.steps[self.place]
        told = sentences(*step.lines) if step.lines else _("Game over.")
        numbered = _("Move {number}: {lesson}", number=self.place, lesson=told)
        return [numbered, *filter(None, [step.lesson])]
