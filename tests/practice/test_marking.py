"""How answers are marked, and which are offered."""

from itertools import combinations
from random import Random

import pytest

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import Fact, faces_of
from gofish_lan.practice.dealing import most_needed
from gofish_lan.practice.marking import mark, right_answers, value_of, ways_to_type
from gofish_lan.practice.options import options


def deck_of(text):
    """From rows such as `answer=card`, with bars between them."""
    cards = {}
    for name, card in (row.split("=") for row in text.split("|")):
        cards.setdefault(name, []).append(card)
    return Deck("list", tuple(Family.of(name, held) for name, held in cards.items()))


WORDS = deck_of(
    "ou=or|où=where|le livre=book|la livre=pound|essen=to eat|Essen=food|Maße=sizes|Masse=mass|"
    "le vélo=bicycle|la bicyclette=bicycle|gehen=to go (on foot)|fahren=to go (by car)|"
    "grand=big, large|gros=large|bald=soon|kahl=bald"
)
SUMS = deck_of("1/2=1/4 + 1/4|4/8=1/8 + 3/8|0.5=0.2 + 0.3|2/3=1/3 + 1/3|3/4=6/8|1=1/2 + 1/2")


@pytest.mark.parametrize(
    ("wanted", "right", "nearly", "wrong"),
    [
        (
            "l’été",
            "L'ÉTÉ.|l' e'te'|l`été|l\u00b4été !",
            "l'ete|été|le été|l'èté|lete",
            "l'état|?|l'",
        ),
        ("le garçon", "legarc,on", "garcon|un garçon", "le|le garcons"),
        ("la sœur", "la soeur|LA SŒUR", "soeur", "la sour"),
        ("die Größe", 'die gro"sse|Die Groesse', "die Grosse|das Größe", "die Grüße"),
        ("¿Qué año?", "que' an~o|?Que' an~o?", "que ano", "que"),
        ("het één", "het e'e'n", "de één|het een", "het"),
        ("już się łączy", "juz* sie, l/a,czy", "juz sie laczy|juz. sie, l/a,czy", "już"),
        ("Yes, please", "yes please|Yes,please!", "", "yes|please"),
        ("le vélo / la moto", "la moto|le vélo|la moto / le vélo", "velo", "la moto / le bus"),
        ("big, large", "Big|large, big", "", "big, small|bi"),
        ("to go (on foot)", "to go|to go on foot", "go", "on foot|to go (by car)"),
        ("ami(e)", "ami|amie", "", "e"),
        ("km/h", "KM / H", "", "km|h|kmh"),
        ("le", "Le", "", "la|les"),
        ("1/2", "4/8|0.5|0,5|.5|50 %|½|1 / 2", "", "12|1.2|1 2|1/0|-1/2|50"),
        ("0.5", "0,50|1/2", "", "05|5|0 5|0.5.5"),
        ("1 1/2", "1½|1.5|3/2", "", "11/2|112"),
        ("-3", "\u22123|- 3", "", "3|+3|3-"),
        ("2³", "2^3", "", "23|2"),
        ("x²", "x^2", "", "x2|x"),
        ("1000", "1,000|1.000|1 000|1000.0", "", "1|100|10,00"),
        ("1", "1.0|100%|1.", "", "1,000|1.000|.1"),
        ("1,000", "1000", "", "1"),
        ("3.142", "3,142", "", "3142"),
        ("0", "0.0|0/5", "", "?|.|00 0"),
        ("1.5 kg", "1.5KG", "", "15 kg|1.5"),
        ("7 × 8", "7x8|7 * 8", "", "78"),
        ("🐶", "🐶", "", "🐱|?"),
    ],
)
def test_typed_answers(wanted, right, nearly, wrong):
    faces = faces_of(deck_of(f"{wanted}=card"))
    for verdict, answers in {"right": right, "nearly": nearly, "wrong": wrong}.items():
        for given in filter(None, answers.split("|")):
            assert mark(given, faces.facts[0], False, faces) == verdict, given


@pytest.mark.parametrize(
    ("deck", "card", "family", "is_reversed", "given", "verdict"),
    [
        (WORDS, "where", "où", False, "OU", "wrong"),
        (WORDS, "book", "le livre", False, "la livre", "wrong"),
        (WORDS, "book", "le livre", False, "livre", "nearly"),
        (WORDS, "food", "Essen", False, "essen", "wrong"),
        (WORDS, "food", "Essen", False, "ESSEN", "right"),
        (WORDS, "sizes", "Maße", False, "masse", "wrong"),
        (WORDS, "bicycle", "le vélo", False, "la bicyclette", "right"),
        (WORDS, "to go (on foot)", "gehen", False, "fahren", "wrong"),
        (WORDS, "large", "gros", False, "grand", "right"),
        (WORDS, "bald", "kahl", False, "bald", "wrong"),
        (Deck("times-tables"), "3 × 4", "12", True, "6x2", "right"),
        (SUMS, "1/8 + 3/8", "4/8", False, "1/2", "right"),
        (SUMS, "1/8 + 3/8", "4/8", True, "0.2 + 0.3", "right"),
        (SUMS, "6/8", "3/4", False, "6 / 8", "wrong"),
        (Deck("fractions"), "0.5", "1/2", False, ",50", "wrong"),
        (deck_of("3,142=pi|0,5=half"), "pi", "3,142", False, "3142", "wrong"),
    ],
)
def test_the_rest_of_the_list_counts(deck, card, family, is_reversed, given, verdict):
    assert mark(given, Fact(card, family), is_reversed, faces_of(deck)) == verdict


@pytest.mark.parametrize("given", ["9" * 5000, "1/" + "0" * 70, "1e999999", "(" * 80, "", "٣/٤"])
def test_nonsense_is_only_wrong(given):
    assert mark(given, Fact("6/8", "3/4"), False, faces_of(SUMS)) == "wrong"


@pytest.mark.parametrize("deck", [WORDS, deck_of("|".join(f"x{x}y={x}" for x in "ßœłøñąžåżçëû¿"))])
def test_every_word_can_be_typed_as_the_question_says(deck):
    faces = faces_of(deck)
    keys = str.maketrans(dict(ways_to_type(faces)))
    for fact in faces.facts:
        typed = fact.family.translate(keys)
        assert typed.isascii() and mark(typed, fact, False, faces) == "right"


def made_up(seed):
    random = Random(seed)
    words = ["1/2", "0.5", "50%", "2", "4/2", "ou", "où", "Ou", "le ou", "big", "big, tall", "tall"]
    return deck_of("|".join(f"{x}={random.choice(words)}" for x in random.sample(words, 6) * 2))


@pytest.mark.parametrize("is_reversed", [False, True])
def test_exactly_one_option_is_right_and_no_two_say_the_same(is_reversed):
    random = Random(1)
    built_in = map(Deck, ("times-tables", "fractions", "times:6,7,8"))
    all_alike = deck_of("|".join(f"{x}/{2 * x}=half" for x in range(1, 7)))
    for faces in map(faces_of, (WORDS, SUMS, all_alike, *built_in, *map(made_up, range(60)))):
        questions = {fact[is_reversed] for fact in faces.facts}
        synonyms = [set(right_answers(shown, is_reversed, faces)) for shown in questions]
        for fact in faces.facts:
            offered = options(fact, is_reversed, faces, random.choice(faces.facts), random)
            verdicts = sorted(mark(each, fact, is_reversed, faces) for each in offered)
            assert len(offered) > 1 and verdicts == ["right"] + ["wrong"] * (len(offered) - 1)
            for one, other in combinations(offered, 2):
                assert value_of(one) is None or value_of(one) != value_of(other)
                assert not any({one, other} <= each for each in synonyms)


def test_the_teachers_wrong_answers_come_first_and_then_what_pupils_confuse():
    cat = Family.of("le chat", ["cat"], ["la chat", "Le chat", "le chat"])
    deck = Deck("list", (cat, *WORDS.families))
    dealt = most_needed(deck, len(deck.families), [], Random(1))
    fact, faces = Fact("cat", "le chat"), faces_of(dealt)
    offered = options(fact, False, faces, ["something rude", "KAHL", "gros"], Random(1))
    assert set(offered) == {"le chat", "la chat", "Le chat", "kahl"}
    assert mark("la chat", fact, False, faces) == "wrong"


def test_families_that_share_a_card_or_a_value_are_dealt_together_only_if_need_be():
    for seed in range(30):
        halves = [x.name for x in most_needed(SUMS, 4, [], Random(seed)).families]
        assert len(set(map(value_of, halves))) == 4
        dealt = most_needed(WORDS, 13, [], Random(seed))
        assert [x.cards[0] for x in dealt.families].count("bicycle") == 1
    assert most_needed(SUMS, 6, [], Random(1)) == SUMS
