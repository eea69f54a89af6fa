"""Simulated pupils, who think for varying times, and a data folder with their lessons."""

from contextlib import closing
from random import Random
from typing import NamedTuple

from gofish_lan.decks.deck import Deck
from gofish_lan.engine.rules import PRESETS
from gofish_lan.store import answers, database, events, groups, players
from gofish_lan.store.row_types import EntrantRow, EventRow
from gofish_lan.values.results import Answer
from tests.store.samples import apply, id_of, person

SECONDS = 600
WEEK = 7 * 86400
FIRST_DAY = 1_780_000_000
_READING = (0, 2, 4, 8, 12)
_WORDS = ("horse cheval", "butterfly papillon", "squirrel écureuil", "grandmother grand-mère")
CARDS = [
    tuple(f"{x}{'s' * (n % 2)}{n // 2 or ''}" for x in pair.split())
    for n in range(125)
    for pair in _WORDS
]


class Pupil(NamedTuple):
    knows: float
    thinks: float
    """The median, in seconds."""
    at_least: float = 0
    tries: bool = True
    dreams: float = 0
    """The chance of a minute or two of nothing before an answer."""
    late: float = 0


KINDS = {
    "quick": (Pupil(0.9, 2.5), ()),
    "weak": (Pupil(0.3, 6), ()),
    "weak and quick": (Pupil(0.5, 3.5), ()),
    "weak and slow": (Pupil(0.2, 20), ()),
    "slow": (Pupil(0.9, 20), ("slow but careful",)),
    "guesser": (Pupil(0, 1, tries=False), ("guessing",)),
    "patient guesser": (Pupil(0, 0.7, at_least=2, tries=False), ("guessing",)),
    "daydreamer": (Pupil(0.8, 5, dreams=0.2), ("idle",)),
    "asleep": (Pupil(0.8, 9999), ("idle",)),
    "latecomer": (Pupil(0.8, 5, late=300), ("late",)),
}


def answers_of(key, pupil, random, is_typed, start=FIRST_DAY, cards=CARDS[:40]):
    now, misses = pupil.late, 0
    while True:
        seconds = pupil.at_least + pupil.thinks * random.lognormvariate(0, 0.5)
        if random.random() < pupil.dreams:
            seconds += random.uniform(50, 130)
        # On their own turn they also choose a card and a player.
        now += seconds + (2 * pupil.thinks if random.random() < 0.2 else 0)
        if now > SECONDS:
            return
        card, family = random.choice(cards)
        if random.random() < pupil.knows or (not is_typed and random.random() < 0.25):
            given = family
        elif not is_typed:
            given = random.choice(cards)[1]
        elif pupil.tries:
            given = random.choice(["?", family[:-2], random.choice(cards)[1], "le truc"])
        else:
            given = "".join(random.choices("asdfjk", k=4))
        verdict = "right" if given == family else "wrong"
        yield Answer(
            start + now, key, "French", card, family, given, verdict, False, is_typed, seconds
        )
        misses = 0 if given == family else min(misses + 1, 4)
        now += _READING[misses]


def lesson(pupils, random, is_typed, **more):
    """The answers in order, and the entrants."""
    given = [x for key, y in pupils.items() for x in answers_of(key, y, random, is_typed, **more)]
    return sorted(given), [EntrantRow(key, None, pupil.late) for key, pupil in pupils.items()]


def store_lesson(db, group, key, given, entrants):
    row = EventRow(key, "lesson", PRESETS["classic"], 1, SECONDS, 0, 1, "podium", 0, FIRST_DAY)
    apply(
        db,
        events.put(group, row._replace(deck=Deck("times:7"))),
        *(events.enter(key, entrant) for entrant in entrants),
        *(answers.add(group, 1, key, answer) for answer in given),
    )


def fill_year(folder, size=35, weeks=40):
    """Each week has forty of the 500 cards."""
    folder.mkdir()
    random, kinds = Random(1), [pupil for pupil, _notes in KINDS.values()]
    names = [f"{('Alexandra', 'Ben', 'Maximilian')[n % 3]} {n}" for n in range(size)]
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, groups.use("7B", 1))
        group = groups.named(db, "7B").id
        for name in names:
            apply(db, players.put(group, person(name, full_name=f"{name} Richardson")))
        for week in range(weeks):
            here = {id_of(x): kinds[n % 10] for n, x in enumerate(names) if random.random() > 0.05}
            more = {"start": FIRST_DAY + week * WEEK, "cards": CARDS[week * 12 :][:40]}
            store_lesson(db, group, f"week-{week}", *lesson(here, random, week % 2 == 1, **more))
    return folder
