"""A pass, through everything that reads a game's events or moves."""

from random import Random
from types import SimpleNamespace

import pytest

from gofish_lan.bots.levels import LEVELS
from gofish_lan.coach.odds import Odds
from gofish_lan.coach.review import review
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.events import Opening, Passed
from gofish_lan.engine.moves import Fish, Pass
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.bot.messages import GameFeed, turn
from gofish_lan.frontends.bot.turn import Turn
from gofish_lan.frontends.screens.table_talk import bubbles, flights
from gofish_lan.narration import story
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.moments import moments
from gofish_lan.narration.turns import in_short, in_turns, summed_up
from gofish_lan.school.asks import judged_asks
from tests.support.decks import ask, game_of, shuffled_game

NAMES = ["Ada", "Ben", "Cy", "Di"]
RULES = [
    Rules(ranks=8, pond="stack"),
    Rules(ranks=8, goal="most-sets", lucky_draw=True),
    Rules(ranks=9, goal="most-sets", set_size=2, lucky_draw=True, pond="stack"),
]


def played(hands, pond, *moves):
    game = game_of(hands, pond)
    for move in moves:
        game.play(move)
    return game


def log_of(view):
    return [str(summed_up(each, NAMES)) for each in in_turns(log_lines(view, NAMES, 0))]


def test_a_pass_is_told_only_to_whoever_made_it():
    game = played("Q 7 | Q 2", "5 6", ask(1, "Q"), Pass(), Fish(0), Pass(), Fish(0))
    assert log_of(game.view(1)) == [
        "Ada asked Ben for queens and got 1.",
        "Ben went fishing. Ben fished the six of spades.",
    ]
    assert log_of(game.view()) == ["Ada asked Ben for queens and got 1."]
    assert [(x.kind, x.target) for x in flights(game.view(1), 0)] == [("given", 0), ("fished", 1)]
    news, is_good = story.news_for(game.view(1), NAMES)
    assert (str(news), is_good) == ("You went fishing. You drew the six of spades.", False)
    assert story.news_for(game.view(0), NAMES) is None
    assert story.rivals_began(game.view(0)) == 3
    assert bubbles(SimpleNamespace(question=None, names=NAMES), game.view(0)) == ()


def test_a_set_that_is_laid_after_a_pass_is_still_told():
    game = played("Q Q Q 7 | K 2 3 4", "Q 6", Pass(), Fish(0))
    assert log_of(game.view(1)) == ["Ada laid down the queens."]


def test_a_pass_says_so_if_the_pond_is_empty():
    view = played("Q 7 | Q 2", "", Pass()).view(0)._replace(pond=0)
    assert log_of(view) == ["Ada went fishing, but the pond is empty."]
    assert str(story.news_for(view, NAMES)[0]) == "You went fishing, but the pond is empty."


def test_passes_are_nobodys_worst_luck():
    game = played("Q 7 | Q 2", "A 3 4 5 6 8 9 " * 2, *[Pass(), Fish(0)] * 14)
    assert moments(game.view(), NAMES) == []


def test_a_program_hears_of_a_pass_but_cannot_make_one():
    view = played("Q 7 | Q 2", "5", Pass(), Fish(0)).view(1)
    assert {"type": "passed", "seat": 0} in GameFeed(NAMES[:2]).news(view)
    assert all("ask" in move for move in turn(view)["legal"])
    sent = []
    Turn(view, sent.append).take({"pass": True})
    assert "a bot only asks" in sent[0]["message"]


def check_the_odds(game, view):
    for each, chance in Odds(view).chances.items():
        hits = each.rank in map(rank_of, game.view(each.target).hand)
        assert chance != (0 if hits else 1)


def check_the_story(view):
    turns = in_turns(log_lines(view, NAMES, view.first_event))
    for each in turns:
        events, told = [line.event for line in each], str(summed_up(each, NAMES))
        assert len({x.seat for x in events if isinstance(x, Opening)}) <= 1
        assert told.count("went fishing") == sum(type(x) is Passed for x in events)
        assert str(in_short(each, NAMES))
    news, _is_good = story.news_for(view, NAMES) or ("", False)
    assert "{" not in str(news)
    assert "{" not in str(story.since_your_turn(view, NAMES))
    return turns


@pytest.mark.parametrize("seed", range(12))
def test_a_game_with_random_passes_is_played_told_and_judged(seed):
    random, players = Random(seed), 2 + seed // 4
    game = shuffled_game(RULES[seed % len(RULES)], players, seed)
    bots = [[*LEVELS.values()][(seed + seat) % len(LEVELS)](random) for seat in range(players)]
    while game.turn is not None:
        if game.fishing:
            game.play(Fish(0))
            continue
        view = game.view(game.turn)
        last_round = view.forgetting_before(story.last_round_start(view))
        check_the_odds(game, view)
        check_the_odds(game, last_round)
        turns = check_the_story(last_round)
        untold = sum(type(x) is Passed and x.seat != view.seat for x in last_round.events)
        assert sum(isinstance(each[0].event, Opening) for each in turns) <= players + untold
        game.play(Pass() if random.random() < 0.35 else bots[game.turn].choose(view))
    check_the_story(game.view(0))
    record = Record.of(game, NAMES[:players])
    assert Record.from_map(record.to_map()) == record
    told = [str(line) for step in review(record, NAMES).steps for line in step.lines]
    assert sum("went fishing" in line for line in told) == game.moves.count(Pass())
    steps = review(record, NAMES, me=0, is_discreet=True).steps
    passes = [str(x) for step in steps for x in step.lines if "went fishing" in str(x)]
    assert [line.split()[0] for line in passes] == ["Ada"] * game.events.count(Passed(0))
    assert all(step.lines for step in steps[:-1])
    judged = judged_asks(SimpleNamespace(record=record, forced=()))
    assert sum(x.made for x in judged) == sum(isinstance(x, Opening) for x in game.events)
