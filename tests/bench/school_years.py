"""A class's data folder after some school years, each of 100,000 answers and 1,000 games.

The same thirty pupils stay for all the years, which is the worst case for whatever reads one
pupil's history. The folder is written in format 3, so that release 1.0 can read it too, and a copy
is then upgraded as a host would do it.
"""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgpack

from gofish_lan.bots.rules_of_thumb import Minnow, Perch
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.result import decide
from gofish_lan.engine.rules import PRESETS
from gofish_lan.store import database, groups
from gofish_lan.store.packing import move_to_byte, pack_deck, pack_rules
from gofish_lan.transports.ssh.keys import host_key
from tests.store.samples import frozen

_GIVEN_NAMES = """Ava Noah Mia Leo Zoë Finn Lily Omar Isla Hugo Nora Sami Ruby Theo Aya Max Ella
    Kofi Iris Luca Tess Arjun Maja Eli Cleo Yusuf Anna Piet Rosa Wei"""
PUPILS = _GIVEN_NAMES.split()
_LESSONS_A_YEAR = 125
_TABLE_SIZES = (4, 4, 4, 4, 4, 4, 3, 3)
_ANSWERS_A_GAME = 100
_LESSON_SECONDS = 900
_LISTS_A_YEAR, _WORDS_A_LIST = 20, 25
_FIRST_DAY = datetime(2015, 9, 1, 9)
_SYLLABLES = "ba de fi go hu ka lé mo nu pa re si to vu wa ye zo ja ne bo".split()  # noqa: SIM905


class Folders(NamedTuple):
    """The same data three times. The report of a club also judges its card play."""

    old: Path
    of_class: Path
    of_club: Path


def folders(home, years, preset="most-sets"):
    """Return the folders for so many years, and make them in `home` unless they are there."""
    made = Folders(*(home / f"{years:g}-years-{preset}" / name for name in Folders._fields))
    if not made.of_club.exists():
        shutil.rmtree(made.old.parent, ignore_errors=True)
        made.old.parent.mkdir(parents=True)
        _write_format_3(made.old, round(years * _LESSONS_A_YEAR), PRESETS[preset])
        _upgraded_copy(made.old, made.of_class, is_class=True)
        _upgraded_copy(made.old, made.of_club, is_class=False)
    return made


def _write_format_3(folder, lessons, rules):
    random = Random(1)
    with closing(sqlite3.connect(frozen(folder, 3))) as connection, connection:
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        for (table,) in connection.execute(query).fetchall():
            if table not in ("groups", "seasons", "ways_in", "sqlite_sequence"):
                connection.execute(f"DELETE FROM {table}")
        connection.execute("UPDATE groups SET switches = ?", (msgpack.packb({}),))
        pupils = [_add_pupil(connection, name, random) for name in PUPILS]
        # Ten years play the games of one year again, with others in the seats.
        deals = [
            [_deal(size, rules, random) for size in _TABLE_SIZES]
            for _lesson in range(min(lessons, _LESSONS_A_YEAR))
        ]
        decks = [Deck("times:6,7,8"), Deck("fractions")]
        decks += (_word_list(number, random) for number in range(_LISTS_A_YEAR))
        for number in range(lessons):
            deck = decks[number * len(decks) // _LESSONS_A_YEAR % len(decks)]
            _add_lesson(connection, number, deck, deals[number % len(deals)], pupils, random)
    host_key(folder)


class _Pupil(NamedTuple):
    id: str
    name: str
    share_right: float


def _add_pupil(connection, name, random):
    key, code = random.randbytes(8).hex(), "".join(random.choices("BCDFGHJKMNPQRSTVWXZ", k=5)) + "7"
    connection.execute(
        """INSERT INTO players (id, group_id, name, kind, code, preferences, muted, removed,
        sits_out, games, seen_at, full_name, name_locked)
        VALUES (?, 1, ?, 'person', ?, ?, 0, 0, 0, 0, ?, ?, 0)""",
        (key, name, code, msgpack.packb({}), _FIRST_DAY.timestamp(), f"{name} {_word(random)}"),
    )
    connection.execute("INSERT INTO ratings VALUES (1, ?, ?, 3, 100, 25)", (key, random.gauss(25)))
    return _Pupil(key, name, random.uniform(0.55, 0.95))


def _word(random):
    return "".join(random.choices(_SYLLABLES, k=4))


def _word_list(number, random):
    families = (Family.of(_word(random), [_word(random)]) for _ in range(_WORDS_A_LIST))
    return Deck(f"Unit {number + 1}", tuple(families))


def _deal(size, rules, random):
    """Play a game among children, of whom some remember a little and some nothing."""
    seats = [random.choice((Minnow, Perch, Perch))(random).choose for _ in range(size)]
    game = autoplay(rules, seats, random.randrange(size), random)
    return game, decide(game.view())


def _add_lesson(connection, number, deck, deals, pupils, random):
    day = _FIRST_DAY + timedelta(days=number * 365 // _LESSONS_A_YEAR)
    event, start = f"{day:%Y%m%d-%H%M}-{number:04x}", day.timestamp()
    end, rules, faces = start + _LESSON_SECONDS, pack_rules(deals[0][0].rules), pack_deck(deck)
    connection.execute(
        """INSERT INTO tournaments
        VALUES (NULL, ?, 1, ?, 1, ?, 5, 1, 'podium', 0, ?, 0, ?, 1, 1, 4, 0)""",
        (event, rules, _LESSON_SECONDS, end, faces),
    )
    connection.executemany(
        "INSERT INTO entrants VALUES (NULL, ?, ?)", [(event, pupil.id) for pupil in pupils]
    )
    waiting, answers = random.sample(pupils, len(pupils)), []
    for table, (game, result) in enumerate(deals):
        seated = [waiting.pop() for _ in range(game.players)]
        cards = game.dealer, bytes(game.shuffled), bytes(map(move_to_byte, game.moves))
        forced = bytes(random.random() < 0.05 for _ in game.moves)
        key = connection.execute(
            "INSERT INTO games VALUES (NULL, 1, 1, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?)",
            (f"REEF{table}", event, end + table, rules, *cards, forced, faces),
        ).lastrowid
        connection.executemany(
            "INSERT INTO seats VALUES (?, ?, ?, NULL, ?, 'person', ?, ?, NULL, 1000, 1010, 0)",
            [
                (key, seat, pupil.id, pupil.name, result.places[seat], result.sets[seat])
                for seat, pupil in enumerate(seated)
            ],
        )
        for _ in range(_ANSWERS_A_GAME):
            answer = _answer(random.choice(seated), deck, random)
            answers.append((key, event, random.uniform(start, end), *answer))
    answers.sort(key=lambda answer: answer[2])
    connection.executemany("INSERT INTO answers VALUES (NULL, 1, ?, ?, ?, ?, ?, ?, ?, ?)", answers)


def _answer(pupil, deck, random):
    """A pupil who is wrong picks the answer to one of the next three cards."""
    facts = faces_of(deck).facts
    at = random.randrange(len(facts))
    slip = 0 if random.random() < pupil.share_right else random.randint(1, 3)
    return pupil.id, deck.name, *facts[at], facts[(at + slip) % len(facts)].family


def _upgraded_copy(old, folder, is_class):
    """Format 3 did not time the answers, so each is given from 1 to 13 seconds here."""
    shutil.copytree(old, folder)
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as connection:
        connection.execute("UPDATE answers SET seconds = 1 + id * 7919 % 1200 / 100.0")
        group = groups.current(connection)
        groups.set_switches(group.id, replace(group.switches, is_class=is_class))(connection)
    (folder / f"{database.FILE_NAME}.format-3").unlink()
