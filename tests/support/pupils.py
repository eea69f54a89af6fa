"""Simulated pupils in a lesson on a real host, whose clock is moved on by hand."""

from dataclasses import replace
from random import Random

from gofish_lan.decks.built_in import times_deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.host.api import commands as c

LIST = "times:6,7,8"
FACTS = faces_of(times_deck(LIST)).facts
RIGHT = {fact.card: fact.family for fact in FACTS}
_STEP_SECONDS = 0.5


def product(card):
    left, _times, right = card.split()
    return str(int(left) * int(right))


def nine_in_ten(random):
    return set(random.sample(sorted(RIGHT), len(RIGHT) * 9 // 10))


async def start_lesson(room, deck=LIST, minutes=10, **changes):
    plan = replace(room.overview().lesson_plan, deck=deck, seconds=60 * minutes, **changes)
    return await room.order(plan)


async def answer(client, rightly=True):
    """The question that the host has chosen."""
    question = client.table.practice.question
    return await client.do(c.AnswerQuestion(question.id, option(question, rightly)))


async def ask(client, rightly=True, card=None):
    """With the first card of the hand, of the first player who can be asked."""
    at = client.table.game, client.view.step
    question = await client.do(c.ChooseCard(*at, client.view.hand[0] if card is None else card))
    target = client.view.targets()[0]
    return await client.do(c.AskWith(*at, target, question.id, option(question, rightly)))


def option(question, rightly):
    right = product(question.card)
    return next(at for at, each in enumerate(question.options) if (each == right) == rightly)


class Pupil:
    """They do one thing at a time, learn nothing, and ask with a card they know if they can."""

    def __init__(self, client, knows, seed, seconds=4):
        """Each step takes them so many `seconds`."""
        self.client = client
        self.knows = knows
        self.answers = []
        self.from_the_host = []
        self._seconds = seconds
        self._random = Random(seed)
        self._task = None
        self._done_at = 0
        self._own = None

    async def act(self, now):
        if self._task and self._task not in self._due():
            self._task = None
        if self._task and now >= self._done_at:
            (task, _about), self._task = self._task, None
            await self._do(task)
        if self._task is None and (due := self._due()):
            self._task = due[0]
            self._done_at = now + self._seconds

    def _due(self):
        """Most pressing first. They finish a question before they turn to their own go."""
        now, table = self.client.snapshot, self.client.table
        if not (table and table.view):
            return []
        at = table.game, table.view.step
        question = table.practice.question
        has_chosen = self._own is not None and self._own[0] == at
        tasks = (
            (now.allows(c.AskWith) and has_chosen, "own question", at),
            (now.allows(c.TakeCard), "fish", at),
            (question, "question", question),
            (now.allows(c.ChooseCard), "choose", at),
        )
        return [(task, about) for is_due, task, about in tasks if is_due]

    async def _do(self, task):
        client, table, view = self.client, self.client.table, self.client.view
        at = table.game, view.step
        if task == "choose":
            known = [x for x in view.hand if table.faces.fact(x).card in self.knows]
            self._own = (
                at,
                await client.do(c.ChooseCard(*at, self._random.choice(known or view.hand))),
            )
        elif task == "own question":
            question, target = self._own[-1], self._random.choice(view.targets())
            asking = c.AskWith(*at, target, question.id, self._pick(question))
            self.answers.append(await client.do(asking))
        elif task == "question":
            question = table.practice.question
            given = await client.do(c.AnswerQuestion(question.id, self._pick(question)))
            self.answers.append(given)
            self.from_the_host.append(given)
        else:
            await client.do(c.TakeCard(*at))

    def _pick(self, question):
        if question.card in self.knows:
            return option(question, rightly=True)
        return self._random.randrange(len(question.options))


async def run_lesson(room, pupils, **plan):
    """To the podium."""
    await start_lesson(room, **plan)
    while room.host.events.running:
        await room.advance(_STEP_SECONDS)
        for pupil in pupils:
            await pupil.act(room.clock.now())
