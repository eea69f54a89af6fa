"""Hints and the review know who is a partner."""

from gofish_lan.coach.hints import hint
from gofish_lan.coach.review import review
from gofish_lan.engine.record import Record
from tests.support.decks import ask, team_game

NAMES = ["Ada", "Ben", "Cy", "Dot"]


def hint_in(game):
    return hint(game.view(game.turn), NAMES)


def lessons(game):
    steps = review(Record.of(game, NAMES), NAMES).steps
    return [str(step.lesson) for step in steps if step.cost]


def test_a_hint_says_who_is_a_partner():
    given = hint_in(team_game("Q 3 | 2 4 | Q 5 | 7 6", "8 9", ask(1, "Q"), ask(0, "2")))
    assert str(given.advice).startswith("Ask your partner Ada for queens: it is certain.")
    assert list(map(str, given.facts)) == [
        "Ada (partner) has queens.",
        "Ben has twos.",
        "No clues about Dot yet.",
    ]


def test_a_hint_takes_from_a_rival_before_a_partner():
    game = team_game("2 3 | Q 4 | Q 5 | Q 6", "8 9 10", ask(1, "2"), ask(0, "Q"), ask(0, "Q"))
    assert str(hint_in(game).advice).startswith("Ask Cy for queens")


def test_a_hint_guesses_at_a_partner_only_when_no_rival_can_help():
    game = team_game("Q | Q | 2 | Q", "")
    game.play(ask(1, "Q"))
    game.play(ask(3, "Q"))
    advice = str(hint_in(game).advice)
    assert advice.startswith("Ask your partner Cy for queens")
    assert advice.endswith("The other side has nothing that you need.")


def test_leaving_a_partner_their_cards_is_no_miss():
    asks = ask(1, "Q"), ask(0, "2"), ask(3, "5")
    assert lessons(team_game("Q 3 | 2 4 | Q 5 | 7 6", "8 9 10", *asks)) == []


def test_leaving_a_partner_the_rest_of_a_set_is_one():
    asks = ask(1, "Q"), ask(0, "2"), ask(3, "5")
    game = team_game("Q 3 3 3 | 2 4 4 4 | Q Q Q 5 | 7 6 6 6", "8 9 10", *asks)
    assert lessons(game) == ["Cy's chance was 24%. It was 100% for asking Ada for queens."]


def test_leaving_a_rival_their_cards_is_one():
    game = team_game("Q 3 | Q 4 | 2 5 | 7 6", "8 9", ask(2, "Q"), ask(3, "4"))
    assert lessons(game) == ["Ben's chance was 12%. It was 100% for asking Ada for queens."]


def test_the_review_names_the_sides_and_keeps_the_score():
    game = team_game("Q Q | Q Q | 2 5 | 7 6", "")
    game.play(ask(1, "Q"))
    deal, catch = review(Record.of(game, NAMES), NAMES).steps
    assert "On the side of the Waves: Ben and Dot." in map(str, deal.lines)
    assert str(catch.lines[-1]) == "Stars 1, Waves 0."
