"""What a pupil knows, and the questions and deals that follow from it."""

from collections import Counter
from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import times_deck
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import Fact, faces_of
from gofish_lan.engine.cards import shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.rules import PRESETS
from gofish_lan.practice.dealing import most_needed, without_dealt_sets
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.practice.options import options
from gofish_lan.values.results import Answer

TIMES = faces_of(times_deck("times:6,7,8"))
LONG = Deck("long", tuple(Family.of(f"word {x}", [f"card {x}"]) for x in range(500)))
DAY = 24 * 3600


def given(fact, rightly, time=DAY):
    return Answer(
        time, "ada", "", fact.card, fact.family, fact.family, "right" if rightly else "wrong"
    )


def lesson(knowledge, facts, unknown, questions, time=DAY):
    random, asked = Random(1), []
    for _question in range(questions):
        asked.append(fact := knowledge.next_fact(facts, random))
        knowledge.note(given(fact, fact not in unknown, time))
    return asked


def test_times_tables_need_no_file():
    assert times_deck("Times:8, 6,7,6").name == "times:6,7,8"
    assert sorted(TIMES.facts) == sorted(
        (f"{left} × {right}", str(left * right)) for left in (6, 7, 8) for right in range(1, 13)
    )


@pytest.mark.parametrize("typed", ["times:", "times:1", "times:13", "times:six", "times:٦"])
def test_other_times_tables_are_refused(typed):
    with pytest.raises(Refusal, match="from 2 to 12"):
        times_deck(typed)


@pytest.mark.parametrize(
    ("today", "next_week", "level"),
    [
        ("", "", "never asked"),
        ("✓", "", "known"),
        ("✓✗", "", "wrong"),
        ("✗✓✓✓", "", "shaky"),
        ("✗", "✓", "shaky"),
        ("✗✓", "✓", "known"),
    ],
)
def test_a_missed_card_is_known_only_once_that_has_lasted(today, next_week, level):
    fact = TIMES.facts[0]
    days = ((today, DAY), (next_week, 8 * DAY))
    answers = [given(fact, mark == "✓", time) for marks, time in days for mark in marks]
    assert Knowledge(answers).level(fact) == level


def test_even_in_a_long_list_a_missed_card_comes_back_in_this_lesson_and_the_next():
    facts, knowledge = faces_of(LONG).facts, Knowledge()
    knowledge.note(given(facts[7], rightly=False))
    assert facts[7] in lesson(knowledge, facts, (), 10)
    assert facts[7] in lesson(knowledge, facts, (), 10, time=8 * DAY)
    assert facts[7] not in lesson(knowledge, facts, (), 100, time=8 * DAY)


def test_a_pupil_who_knows_nothing_still_meets_every_card():
    assert set(lesson(Knowledge(), TIMES.facts, TIMES.facts, 48)) == set(TIMES.facts)


def test_options_are_near_and_neither_their_order_nor_their_size_tells():
    random = Random(1)
    offered = [options(Fact("6 × 7", "42"), False, TIMES, (), random) for _question in range(400)]
    assert all(len(set(each)) == 4 and all(30 <= int(x) <= 54 for x in each) for each in offered)
    for arranged in (offered, map(sorted, offered)):
        places = Counter(each.index("42") for each in arranged)
        assert len(places) == 4 and min(places.values()) > 70


def test_a_game_is_dealt_from_what_its_players_need_most():
    facts = faces_of(LONG).facts
    missed = {facts[at] for at in (3, 250, 499)}
    knowledge = Knowledge(given(x, x not in missed) for x in [*missed, *set(facts) - missed])
    dealt = faces_of(most_needed(LONG, 8, [knowledge], Random(1)))
    assert len(dealt.names) == 8 and missed <= set(dealt.facts)


@pytest.mark.parametrize("players", range(2, 7))
def test_no_pair_is_laid_at_the_deal(players):
    rules = PRESETS["young"]
    for seed in range(20):
        shuffled = without_dealt_sets(
            shuffled_deck(rules.all_cards(), Random(seed)), rules, players
        )
        assert not Game(rules, players, seed % players, shuffled).events
