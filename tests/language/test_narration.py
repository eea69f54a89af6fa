from gofish_lan.coach.hints import hint
from gofish_lan.coach.review import review
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.record import Record
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.story import last_round_start, news_for
from tests.support.decks import ask, game_of

NAMES = ["Ada", "Ben", "Cy"]


def after_misses(game, *asks):
    for each in asks:
        game.play(each)
        game.play(Fish(0))
    return game


def log(game, seat, start=0):
    return [str(line.text) for line in log_lines(game.view(seat), NAMES, start)]


def told(view):
    text, good = news_for(view, NAMES)
    return str(text), good


def test_only_whoever_fished_is_told_the_card():
    game = after_misses(game_of("Q 7 | K 2", pond="5"), ask(1, "Q"))
    assert log(game, 0) == ["Ada asked Ben for queens. Go fish!", "Ada fished the five of spades."]
    assert log(game, 1) == ["Ada asked Ben for queens. Go fish!", "Ada fished a card."]


def test_a_hit_is_told_from_both_sides():
    game = game_of("Q Q 7 | Q Q 2")
    game.play(ask(1, "Q"))
    assert log(game, 1) == ["Ada asked Ben for queens and got 2.", "Ada laid down the queens."]
    assert told(game.view(1)) == ("Ada took your two queens!", False)
    good_news = "You got Ben's two queens! You laid down the queens!"
    assert told(game.view(0)) == (good_news, True)


def test_the_last_round_is_one_turn_each():
    game = after_misses(game_of("Q 7 | K 2", "5 6 8"), ask(1, "Q"), ask(0, "K"), ask(1, "7"))
    assert log(game, 0, last_round_start(game.view()))[0] == "Ben asked Ada for kings. Go fish!"


def test_a_hint_rests_on_the_public_asks():
    game = after_misses(
        game_of("7 Q | K 2 | 7 3", "5 6", goal="most-sets"), ask(1, "7"), ask(2, "K")
    )
    facts, suggested, advice = hint(game.view(2), NAMES)
    assert list(map(str, facts)) == ["Ada has sevens.", "Ben has kings."]
    assert suggested == ask(0, "7")
    assert (
        str(advice)
        == "Ask Ada for sevens: it is certain. Ada asked for them and must still have some."
    )


def test_the_review_marks_a_missed_sure_hit():
    game = game_of("7 Q | K 2 | 7 3", "5 6 8", goal="most-sets")
    after_misses(game, ask(1, "7"), ask(2, "K"), ask(1, "3"))
    marked = [step for step in review(Record.of(game, NAMES), NAMES).steps if step.cost]
    assert [(step.asker, str(step.lesson)) for step in marked] == [
        (2, "Cy's chance was 12%. It was 100% for asking Ada for sevens.")
    ]


def test_a_sure_hit_that_would_lose_is_neither_hinted_nor_missed():
    game = game_of("J K K K K | J 2 3 8 8 | 4 5 6 7 7", "J 9 9")
    after_misses(game, ask(2, "J"))
    _facts, suggested, _advice = hint(game.view(1), NAMES)
    assert suggested.target == 2
    after_misses(game, ask(2, "2"))
    assert review(Record.of(game, NAMES), NAMES).misses() == []
