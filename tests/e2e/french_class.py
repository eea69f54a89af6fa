"""A French class at real clients, on a host whose clock the test moves a second at a time.

The clock stands still while a pupil's keys are on their way, so a busy machine changes no mark.
"""

import math
from dataclasses import dataclass
from functools import partial

from tests.support.direct import finish_work
from tests.support.waiting import until

FRENCH = {
    "the dog": "le chien",
    "the cat": "le chat",
    "the house": "la maison",
    "the apple": "la pomme",
    "the book": "le livre",
    "the bread": "le pain",
    "the garden": "le jardin",
    "the car": "la voiture",
    "the sun": "le soleil",
    "the moon": "la lune",
    "the milk": "le lait",
    "the door": "la porte",
    "the sea": "la mer",
    "the flower": "la fleur",
    "the school": "l'école",
    "the window": "la fenêtre",
    "the squirrel": "l'écureuil",
    "the frog": "la grenouille",
    "the umbrella": "le parapluie",
    "the butterfly": "le papillon",
}
NEARLY = "the window"
MISTAKES = {
    NEARLY: "la fenetre",
    "the squirrel": "le squirrel",
    "the frog": "le crapaud",
    "the umbrella": "l'ombrelle",
}
"""What the class types for its hard words, until it has learnt them."""
_SECONDS_FOR_A_MOVE = 2


@dataclass
class Habit:
    device: type
    seconds: int
    """An answer takes them so long."""
    guesses: bool = False
    is_careful: bool = False
    """They make none of the class's mistakes."""
    comes_at: int = 0
    stops_at: float = math.inf


class Pupil:
    """The host says when something is due. All that the pupil does goes through their device."""

    def __init__(self, room, name, habit, mistakes):
        self.name = name
        self.habit = habit
        self.device = habit.device()
        self.typed = []
        """Each card that they were asked, with their answer."""
        self._room = room
        self._mistakes = {} if habit.is_careful else mistakes
        self._task = self._since = self._chosen = None

    @property
    def right(self):
        return sum(FRENCH[card] == typed for card, typed in self.typed)

    @property
    def missed(self):
        return {card: typed for card, typed in self.typed if FRENCH[card] != typed}

    async def come_in(self, browsers):
        room = self._room
        known = room.named(self.name)
        await self.device.come_in(room, browsers, known.code if known else self.name)
        await until(lambda: room.named(self.name) in room.host.attendance.people())

    def look(self, second):
        if (task := self._due()) != self._task:
            self._task, self._since = task, second

    async def act(self, second):
        self.look(second)
        if self._task is None or second >= self.habit.stops_at:
            return
        kind, about, card = task = self._task
        if second - self._since < (self.habit.seconds if card else _SECONDS_FOR_A_MOVE):
            return
        if kind == "choose":
            self._chosen = "own card", about, await self.device.choose_card()
        elif kind == "fish":
            await self.device.fish()
        else:
            typed = "bof" if self.habit.guesses else (FRENCH | self._mistakes)[card]
            self.typed.append((card, typed))
            await self.device.answer(card, typed)
        await until(lambda: self._due() != task, lambda: f"{self.name} is stuck at {task}.")
        await pass_time(self._room, 0)

    def _due(self):
        player = self._room.named(self.name)
        table = player and self._room.seat_of(self.name)
        if not (table and table.playing):
            return None
        game, waiting = table.game, table.quiz.waiting.get(player)
        at, is_mover = (game.id, game.step), game.mover is player
        if is_mover and game.fishing:
            return "fish", at, None
        if waiting:
            return "question", waiting.question.id, waiting.question.card
        if not is_mover:
            return None
        return self._chosen if self._chosen and self._chosen[1] == at else ("choose", at, None)


async def pass_time(room, seconds):
    await room.clock.advance(seconds, partial(finish_work, room.host))
