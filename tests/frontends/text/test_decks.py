import re

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import TITLES
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import DECK, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.text.practice import LetteredQuestion
from gofish_lan.host.api import orders
from gofish_lan.host.api.snapshots import Question
from gofish_lan.language.catalogues import ENGLISH
from tests.frontends.text.readers import Reader
from tests.support.pupils import product

NAMES = {1: "Ben", 2: "Player 2", 3: "Shark"}
ODD_NAMES = ("a", "A", "b", "table", "Ben", "have", "the sea", "sea", "si", "sí", "猫", "?", "كلب")
ODD = Deck("Odd words", tuple(Family(x, (f"f{n}",) * 4) for n, x in enumerate(ODD_NAMES)))
TIMES, FRACTIONS, SEA = map(Deck, ("times-tables", "fractions", "sea-creatures"))


def reader_of(deck):
    return Reader(ENGLISH.with_faces(faces_of(deck)))


@pytest.mark.parametrize(
    ("deck", "typed", "seat", "family"),
    [
        (TIMES, "ben, any 12s?", 1, "12"),
        (TIMES, "ben 3x4", 1, "12"),
        (TIMES, "ben for 7 * 8", 1, "56"),
        (TIMES, "player 2 2 times 10", 2, "20"),
        (FRACTIONS, "ben ½", 1, "1/2"),
        (FRACTIONS, "ben 1 / 2", 1, "1/2"),
        (FRACTIONS, "ben, 0,5?", 1, "1/2"),
        (FRACTIONS, "ben 75 %", 1, "3/4"),
        (FRACTIONS, "player 2 1", 2, "1"),
        (SEA, "ben, any crabs?", 1, "crab"),
        (SEA, "shark shark", 3, "shark"),
        (SEA, "sharks from ben", 1, "shark"),
        (ODD, "ben, do you have a table?", 1, "table"),
        (ODD, "ben, do you have have?", 1, "have"),
        (ODD, "ben for THE SEA", 1, "the sea"),
        (ODD, "ben SÍ", 1, "sí"),
        (ODD, "shark for ben", 3, "Ben"),
        (ODD, "ben，猫？", 1, "猫"),
    ],
)
def test_a_family_is_typed_loosely(deck, typed, seat, family):
    read = reader_of(deck).read(typed, NAMES)
    assert (read.target, str(faces_of(deck).name(read.rank))) == (seat, family)


@pytest.mark.parametrize("deck", [*map(Deck, TITLES), ODD], ids=lambda deck: deck.name)
def test_every_name_and_face_can_be_asked_for(deck):
    faces = faces_of(deck)
    for card in DECK:
        for text in (faces.name(rank_of(card)), faces.text(card)):
            for line in (f"ben {text}", f"Ben for {text}"):
                assert reader_of(deck).read(line, NAMES) == Ask(1, rank_of(card)), line


@pytest.mark.parametrize(
    ("deck", "typed", "question"),
    [
        (TIMES, "ben queens", "They are: 12, 16"),
        (TIMES, "ben 1 2", "Which family"),
        (SEA, "ben crap", "Did you mean crabs"),
        (ODD, "ben sì", "“si” or “sí”"),
    ],
)
def test_what_is_no_one_family_gets_a_question(deck, typed, question):
    with pytest.raises(Refusal) as refused:
        reader_of(deck).read(typed, NAMES)
    assert question in ENGLISH.with_faces(faces_of(deck)).say(refused.value.reason)


async def two_at_a_table(rigged, **settings):
    room = await rigged("A A 2 4 | A 3 5 6", pond="7 8", **settings)
    return room, await room.talker("Ada", "REEF"), await room.talker("Ben", "REEF")


async def test_a_deck_is_chosen_played_and_reviewed(rigged):
    room, ada, ben = await two_at_a_table(rigged, decks=(ODD,))
    await ada.says("decks", then="Odd words: families from “a” to")
    await ada.says("deck nope", then="Unknown deck")
    await ben.says("deck fractions", then="Ada")
    await ada.says("rules deck=odd words hand_size=4", then="The deck is Odd words.")
    await ada.says("deck playing cards", then="The deck is playing cards.")
    await ada.says("practice on", then="nothing to practise")
    await ada.says("rules practice=off", then="Practice is off.")
    await ada.says("deck times", then="The deck is times tables.")
    await ben.hears("The deck is times tables.")
    await ada.says("aid hints", then="A hint shows")
    await ada.says("start", then="for a family")
    assert re.match(r"Your hand: two “12” cards \(\d.\S.\d and ", await ada.says("hand", "hand"))
    assert re.match(r"Ask Ben for \d\d:", await ada.says("hint", then="Ask Ben"))
    await ada.says("ask ben 6x2", then="Ada asked Ben for 12 and got 1.")
    room.order(orders.EndGames())
    await ada.hears("Game over")
    await ada.says("leave", then="Tables")
    await ada.says("review game 1 1", then="Ada asked Ben for 12")


async def test_practice_gives_no_family_away_before_the_pick(rigged):
    room, ada, ben = await two_at_a_table(rigged)
    await ada.says("rules deck=times-tables practice=on", then="Practice is on.")
    await ada.says("start", then="ask NAME card NUMBER")
    hand = await ada.says("hand", then="Your hand: card 1 is")
    held, lacking = [await ada.says(f"ask ben {x}", then="Which of your") for x in (12, 72)]
    assert held == lacking
    await ada.says("ask ben 1", then="Which of your")
    assert not re.search(r"\b(12|16|20)\b", ada.text.partition("Practice is on.")[2])
    faces = re.findall("“(.*?)”", hand)
    await ada.says("ask ben card 3", then=f"{faces[2]} = ?")
    twelve = next(x for x in faces if int(x.split()[0]) * int(x.split()[2]) == 12)
    await ada.says(f"ben {twelve.replace(' ', '')}", then=f"{twelve} = ?")
    await ada.says("1", then="none of the choices")
    letter, wrong = (await ada.says("", then=": 16")).split(": ")
    assert not room.game().events
    await ada.says(letter, then=f"Not quite. {twelve} = 12, not {wrong}.")
    await ada.hears("Ada")
    room.order(orders.EndGames())
    await ada.hears("You got 0 out of 1 right.")
    await ben.hears("Game over")
    assert "goes with" not in ben.text


async def test_an_answer_may_look_like_a_letter_or_a_command(rigged):
    _room, ada, _ben = await two_at_a_table(rigged, decks=(ODD,))
    await ada.says("rules deck=odd practice=on", then="Practice is on.")
    await ada.says("start", then="Your turn")
    await ada.says("ask ben f0", then=": a")
    await ada.says("a", then="Right!")
    await ada.says("ask ben f3", then="What goes with")
    await ada.says("table", then="Right!")


async def test_the_others_get_a_question_that_a_letter_answers_and_a_script_may_ignore(rigged):
    _room, ada, ben = await two_at_a_table(rigged, deck="times:6,7,8", practice=True)
    await ada.says("start", then="Your turn")
    await ada.says("ask ben card 1", then=" = ?")
    card = re.fullmatch(r"Question: (.*) = \?", await ben.hears("Question:"))[1]
    options = dict([(await ben.hears(f"{x}: ")).split(": ")[::-1] for x in "ABCD"])
    await ben.says("hand", then="Your hand")
    await ben.says(options[product(card)], then=f"Right! {card} = {product(card)}.")
    await ben.hears("Question:")
    assert "Question:" not in ada.text


async def test_a_turn_is_told_in_full_only_once_the_question_is_answered(rigged):
    settings = {"deck": "times:6,7,8", "practice": True, "questions": "type"}
    _room, ada, ben = await two_at_a_table(rigged, **settings)
    await ada.says("rules pond=stack", then="top card")
    await ada.says("start", then="Your turn")
    await ada.says("ask ben card 1", then="Type answer and then")
    await ada.says("answer 0", then="You go fishing.")
    await ben.hears("Your turn. Ask Ada when you have answered the question.")
    assert "ask NAME" not in ben.text and "fish" not in ben.text.partition("Question:")[2]
    await ben.says("answer 0", then="ask NAME card NUMBER")


async def test_a_typed_answer_brings_the_next_question(rigged):
    settings = {"deck": "times:6,7,8", "practice": True, "questions": "type"}
    _room, ada, ben = await two_at_a_table(rigged, **settings)
    await ada.says("start", then="Your turn")
    card = re.fullmatch(r"Question: (.*) = \?", await ben.hears("Question:"))[1]
    await ben.says(product(card), then="Type answer and then")
    await ben.says(f"answer {product(card)}", then="Right!")
    await ben.hears("Question:")
    await ada.says("ask ben card 1", then="Type answer and then")
    await ada.says("answer 0", then="You go fishing.")
    await ada.says("words", then="Missed: 1")


def test_a_plain_apostrophe_picks_the_option_with_a_curly_one():
    question = LetteredQuestion(Question(1, "English", "it is", ("its", "it’s")), ENGLISH)
    assert [question.by_letter_or_name(typed) for typed in ("its", "it's")] == [0, 1]
