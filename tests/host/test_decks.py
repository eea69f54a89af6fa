"""Decks and practice, through sessions."""

from fractions import Fraction
from hashlib import sha256

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import DECK, parse_card, rank_of
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.screens import practice
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.words import card_words, some
from tests.support.pupils import ask

NUMBER_DECKS = ("times-tables", "fractions")
WORDS = Deck("words", tuple(Family(x, (f"{x}1", f"{x}2", f"{x}3", f"{x}4")) for x in "abcdefg"))


async def playing(direct, deck="times-tables", **more):
    room = await direct("A A 2 3 | A 4 5 6", decks=(WORDS,), deck=deck, **more)
    return room, *await room.table_of("Ada", "Ben")


def test_families_stand_for_ranks_and_their_cards_for_clubs_diamonds_hearts_spades():
    faces = faces_of(WORDS)
    assert [faces.text(parse_card(x)) for x in ("AC", "AD", "AH", "AS", "7C")] == [
        "a1",
        "a2",
        "a3",
        "a4",
        "g1",
    ]


@pytest.mark.parametrize("name", NUMBER_DECKS)
def test_every_built_in_card_equals_its_family(name):
    def value(text):
        if "×" in text:
            left, right = text.split("×")
            return int(left) * int(right)
        return Fraction(text[:-1]) / 100 if "%" in text else Fraction(text)

    faces = faces_of(Deck(name))
    assert len({value(each) for each in faces.names}) == 13
    assert all(value(str(faces.text(card))) == value(faces.name(rank_of(card))) for card in DECK)


def test_the_built_in_cards_never_change():
    """Stored games name them only by number."""
    decks = (faces_of(Deck(name)) for name in ("sea-creatures", *NUMBER_DECKS))
    cards = " ".join(str(faces.text(card)) for faces in decks for card in DECK)
    assert sha256(cards.encode()).hexdigest()[:12] == "48eb3e5be641"


@pytest.mark.parametrize(
    ("deck", "line", "held", "card"),
    [
        ("cards", "Ada asked Ben for aces and got 1.", "two aces", "the ace of clubs"),
        ("times-tables", "Ada asked Ben for 12 and got 1.", "two “12” cards", "“3 × 4”"),
        ("sea-creatures", "Ada asked Ben for fish and got 1.", "two fish", "one fish"),
    ],
)
async def test_sentences_are_in_the_decks_words(direct, deck, line, held, card):
    _room, ada, _ben = await playing(direct, deck)
    await ada.ask("Ben", "A")
    say = ada.session.language.say
    assert say(log_lines(ada.view, ada.table.names, 0)[0].text) == line
    assert (say(some(2, 0)), say(card_words(parse_card("AC")))) == (held, card)


async def test_a_small_deck_cuts_the_ranks_and_stays_with_its_game(direct):
    room = await direct(decks=(WORDS,))
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    with pytest.raises(Refusal, match="Did you mean words"):
        await ada.do(c.Configure(deck="wordz"))
    await ada.do(c.Configure(deck="WORDS"))
    await ada.do(c.Deal())
    assert ada.view.rules.ranks == 7
    ada, _ben = await room.restart(ada, ben, decks=())
    assert ada.table.deck == WORDS
    await room.play_out()
    await ada.do(c.Configure(deck="fractions"))
    assert ada.table.deck == WORDS
    assert (await ada.do(c.ReviewPast(ada.table.game))).deck == WORDS


async def test_a_wrong_answer_is_put_right_and_nobody_is_asked(direct):
    room, ada, ben = await playing(direct, practice=True)
    with pytest.raises(Refusal, match="pick its family"):
        await ada.ask("Ben", "A")
    with pytest.raises(Refusal, match="pick its family"):
        await ada.do(c.ChooseCard(ada.table.game, 0, parse_card("KS")))
    await ask(ada)
    assert (len(ada.view.hand), ada.view.must_ask) == (5, True)
    wrong = await ask(ada, rightly=False)
    assert (len(ada.view.hand), ada.view.must_fish) == (5, True)
    ada, ben = await room.restart(ada, ben)
    await room.order(o.EndGames())
    miss = f"6 × 2 = 12, not {wrong.picked}."
    assert list(map(str, practice.summary(ada.table.practice))) == [
        "You got 1 out of 2 right.",
        miss,
    ]
    assert practice.summary(ben.table.practice) == []


async def test_hints_do_not_carry_over_into_practice(direct):
    room = await direct(deck="fractions")
    ada = await room.person("Ada")
    await ada.do(c.PlaySolo())
    assert ada.snapshot.allows(c.GetHint)
    await room.order(o.EndGames())
    await ada.do(c.Configure(practice=True))
    await ada.do(c.PlayAgain())
    assert ada.table.practises
    assert not ada.snapshot.allows(c.GetHint)


async def test_practice_needs_faces_that_differ_from_their_family(direct):
    _room, ada, _ben = await playing(direct, "cards", practice=True)
    assert not ada.table.practises
    await ada.ask("Ben", "A")


async def test_a_tournament_has_its_deck_over_a_restart(direct):
    room = await direct(decks=(WORDS,))
    ada, ben = await room.people("Ada", "Ben")
    await room.order(o.StartTournament(Rules(), 2, 600, 1, deck="words", practice=True))
    ada, _ben = await room.restart(ada, ben, decks=())
    first = ada.table.game
    await room.order(o.EndGames())
    for _second in range(5):
        await room.advance(1)
    assert ada.table.game != first
    assert (ada.table.deck, ada.table.practises) == (WORDS, True)


async def test_each_reads_a_phrase_in_their_own_language_and_the_choice_is_kept(direct):
    room = await direct(language="de")
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    await ada.do(c.Prefer(language="Polski"))
    with pytest.raises(Refusal, match="Unknown language"):
        await ada.do(c.Prefer(language="xx"))
    ada, ben = await room.restart(ada, ben)
    await ben.do(c.SayPhrase(1))
    heard = [x.session.language.say(x.snapshot.chat[-1].words) for x in (ada, ben)]
    assert heard == ["Powodzenia!", "Viel Glück!"]
