"""The host reads years of answers in its spare time, and goes by the latest ones meanwhile."""

from contextlib import closing
from random import Random

import pytest

from gofish_lan.decks.faces import Fact
from gofish_lan.host.runtime import learning as module
from gofish_lan.host.runtime.learning import Learning
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.store import answers, database, groups, players
from gofish_lan.values.results import Answer
from tests.store.samples import GROUP, id_of, person
from tests.support.databases import database_in

ADA, BEN = id_of("Ada"), id_of("Ben")
OLD = Fact("9 × 9", "81")


class SpareTime:
    def __init__(self):
        self.jobs = []
        self.queue = self.jobs.append

    def run_out(self):
        while self.jobs:
            self.jobs.pop(0)()


def answer(player, fact, picked, time=1.0):
    return Answer(time, player, "times:9", *fact, picked, "right" if picked == fact[1] else "wrong")


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Ada and Ben missed one card long ago. Another group's answers lie among their later ones."""
    monkeypatch.setattr(module, "_READ_AT_ONCE", 10)
    monkeypatch.setattr(module, "_PAGE_ROWS", 7)
    random = Random(1)
    with closing(database.open_for_writing(database_in(tmp_path))) as connection:
        other = groups.ensure(connection, "4B", 0).id
        for name in ("Ada", "Ben"):
            players.put(GROUP, person(name))(connection)
            answers.add(GROUP, 1, None, answer(id_of(name), OLD, "18"))(connection)
        for time in range(2, 40):
            fact = random.choice([Fact("9 × 2", "18"), Fact("9 × 3", "27")])
            given = answer(ADA, fact, random.choice(["18", "27"]), time)
            answers.add(GROUP, 1, None, given)(connection)
            answers.add(other, 2, None, answer(None, OLD, "99", time))(connection)
        yield connection


def levels(knowledge):
    return [knowledge.at_level(level) for level in ("known", "shaky", "wrong")]


def test_every_answer_counts_once_even_if_it_was_given_during_the_reading(stored):
    learning = Learning(stored, GROUP, spare := SpareTime())
    assert learning.of(ADA).level(OLD) == "never asked"
    spare.jobs.pop()()
    learning.note(ADA, given := answer(ADA, Fact("9 × 4", "36"), "63", 50))
    answers.add(GROUP, 1, None, given)(stored)
    assert learning.of(ADA).level(given.fact) == "wrong"
    spare.run_out()
    whole = Knowledge(answers.of_player(stored, ADA))
    assert levels(learning.of(ADA)) == levels(whole)
    assert learning.of(ADA).need(OLD) == whole.need(OLD)
    assert learning.confused_with(OLD, "times:9") == ["18"]


def test_a_pupil_who_is_forgotten_during_the_reading_does_not_come_back(stored):
    learning = Learning(stored, GROUP, spare := SpareTime())
    learning.forget(BEN)
    spare.run_out()
    assert [learning.of(key).level(OLD) for key in (ADA, BEN)] == ["wrong", "never asked"]


def test_nothing_is_read_once_everything_is_cleared(stored):
    learning = Learning(stored, GROUP, spare := SpareTime())
    learning.clear()
    stored.close()
    spare.run_out()
    assert levels(learning.of(ADA)) == [[], [], []]
