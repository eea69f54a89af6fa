"""Text mode for somebody who hears every word."""

import re
from typing import get_args

import pytest

from gofish_lan.frontends.text.meaning import phrasebook_of
from gofish_lan.frontends.text.phrases import COMMAND_WORDS, POLITE, SMALL_WORDS, SYNONYMS
from gofish_lan.frontends.text.usage import COMMANDS, Topic
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.language.catalogues import Catalogues
from tests.frontends.text.hearing import Listener, transcript
from tests.frontends.text.readers import write_catalogue

HAND = "Your hand: two tens, one queen."


@pytest.fixture
def seated(direct):
    async def seat(*lines, other="Ben", **settings):
        room = await direct("Q 10 10 | Q 2 4", pond="5 6", **settings)
        ada = Listener(room)
        await ada.types("Ada", "join reef")
        ben = await room.person(other, "REEF")
        if lines:
            await ada.types(*lines)
        return room, ada, ben

    return seat


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("my cards", [HAND]),
        ("What do I have?", [HAND]),
        ("please show me my hand", [HAND]),
        ("whose turn", ["Your turn."]),
        ("who", ["At table REEF: Ada and Ben.", "Your turn."]),
        ("what's the score", ["You have 3 cards and 0 sets.", "Ben has 3 cards and 0 sets."]),
        ("chat Hi, please", ["Ada says: Hi, please"]),
        ("say my cards", ["Ada says: my cards"]),
        ("say :)", ["Ada says: :)"]),
        ("say please", ["Ada says: please"]),
        ("? fish", ["fish [N]: take a card from the pond."]),
        ("yes", ["That is not a command, so try help."]),
        ("ok " * 300, ["That is not a command, so try help."]),
        ("bell", ["The bell is on."]),
        ("turn the bell off please", ["The bell is off."]),
        ("help fish", ["fish [N]: take a card from the pond."]),
        ("hnad", ["Did you mean hand?"]),
        ("what a lovely day", ["That is not a command, so try help."]),
        ("leave the queens", ["To do that, type leave by itself."]),
        ("leave a card", ["To do that, type leave by itself."]),
        ("quit asking me", ["To do that, type quit by itself."]),
        ("next", ["No review is open: type review after a game, or history."]),
    ],
)
async def test_a_loose_line_in_a_game(seated, typed, answer):
    _room, ada, _ben = await seated("start")
    assert await ada.types(typed) == answer


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("add a bot", "Perch (bot) sat down."),
        ("add a shark bot", "Shark (bot) sat down."),
        ("rules most sets", "The rules are most"),
        ("rules most sets decks=2", "Two decks"),
        ("join the cove", "Waiting at table COVE"),
        ("go to table A", "Waiting at table A:"),
        ("join game", "Waiting at table GAME"),
        ("play against minnows", "Minnow (bot)"),
        ("leave reef", "Tables"),
        ("leave please", "Tables"),
    ],
)
async def test_a_loose_line_before_a_game(seated, typed, answer):
    _room, ada, _ben = await seated()
    assert answer in " ".join(await ada.types(typed))


async def test_a_player_whose_name_is_a_loose_command_can_be_asked(seated):
    _room, ada, _ben = await seated("start", other="Chat")
    assert "Ada asked Chat for queens and got 1." in await ada.types("chat, any queens?")


async def test_loose_commands_come_from_the_catalogue(seated, tmp_path):
    words = {SYNONYMS["turn"]: "czyja kolej", SYNONYMS["bot ..."]: "dodaj", POLITE: "proszę"}
    write_catalogue(tmp_path, "xp", "Próbny", words | {SMALL_WORDS: "bota"})
    _room, ada, _ben = await seated("language xp", catalogue_folders=(tmp_path,))
    assert await ada.types("prosze dodaj bota") == ["Perch (bot) sat down."]
    assert await ada.types("remove the bot", "start", "Czyja kolej?") == ["Your turn."]


@pytest.mark.parametrize("code", [tongue.code for tongue in Catalogues().names])
def test_every_phrase_of_a_built_in_catalogue_means_its_command(code):
    language = Catalogues().language(code)
    for meaning, phrases in (*SYNONYMS.items(), *COMMAND_WORDS.items()):
        rest = " Xy" if meaning.endswith("...") else ""
        for phrase in language.say(phrases).split(","):
            meant = phrasebook_of(language).meant(phrase.strip() + rest)
            assert meant and " ".join(meant[:2]).strip() == meaning.replace("...", "Xy"), phrase


async def test_help_is_short_and_its_topics_leave_nothing_out(seated):
    _room, ada, _ben = await seated("start")
    assert len(" ".join(await ada.types("help")).split()) <= 35
    heard = [await ada.types(f"help {topic}") for topic in get_args(Topic)]
    assert max(map(len, heard)) <= 10
    # Playing cards have nothing to practise.
    unneeded = ("practice", "answer", "words")
    everything = {str(each.usage) for word, each in COMMANDS.items() if word not in unneeded}
    assert {line for lines in heard for line in lines} == everything
    assert everything < set(await ada.types("help all"))
    assert "Ask another player for a rank that you hold." in await ada.types("how do I play?")


async def test_repeat_says_all_since_the_last_command_and_code_is_spelled(seated):
    _room, ada, ben = await seated("start", "ben tens", "fish")
    await ben.ask("Ada", "Q")
    since = ["Ada fished the", "Ben asked Ada "]
    for _twice in range(2):
        assert [line[:14] for line in await ada.types("repeat")] == since
    code = ada.session.snapshot.me.code
    assert await ada.types("my code") == [
        f"Rejoin code: {code}",
        f"Spelled out: {', '.join(code)}.",
        "The table's code is REEF.",
    ]


async def test_next_and_back_step_through_a_review(seated):
    room, ada, _ben = await seated("start", "ben q", "ben 10", "fish 1")
    await room.order(orders.EndGames())
    first = await ada.types("next")
    assert first[0] == "Move 1: Ada asked Ben for queens and got 1."
    assert first[1].startswith("Ada's chance was ")
    assert (await ada.types("next"))[0] == "Move 2: Ada asked Ben for tens. Go fish!"
    assert await ada.types("go back") == first
    assert "Ben then held one two, one four." in await ada.types("hand")
    assert await ada.types("back", "back") == ["This is the start of the game."]
    assert await ada.types("review 4", "next") == ["That was the last move."]
    assert await ada.types("leave", "review game 1", "next") == first


async def test_brief_mode_says_you_and_leaves_out_the_instructions(seated):
    room, ada, ben = await seated("brief")
    assert (await ada.types("start"))[-3::2] == [HAND, "Your turn."]
    assert await ada.types("ben q") == ["Ben gave you a queen!", "Your turn."]
    assert await ada.types("ben 10") == ["Ben has no tens.", "Pick a card."]
    assert await ada.types("draw card 1") == ["You drew a five."]
    await ben.ask("Ada", "2")
    assert ada.heard[-1] == "Ben asked you for twos: no."
    await room.order(orders.EndGames())
    assert any(line.startswith("Game over.") for line in ada.heard)


async def test_brief_mode_is_offered_once_and_remembered(direct):
    room, offer = await direct(), "For shorter sentences, type brief."
    ada = Listener(room)
    assert offer in await ada.types("Ada")
    code = ada.session.snapshot.me.code
    await room.restart()
    ada = Listener(room)
    assert offer not in await ada.types(code)
    await ada.types("brief")
    await room.restart()
    assert "Your turn." in await Listener(room).types(code, "solo")


async def test_my_turn_is_told_again_after_a_pause(seated):
    room, ada, _ben = await seated("start")
    await room.order(orders.Pause(True))
    ada.heard.clear()
    await room.order(orders.Pause(False))
    assert "The games go on." in ada.heard and ada.heard[-1].startswith("Your turn")


async def test_news_starts_a_line_of_its_own_where_typing_cannot_be_seen(seated):
    _room, ada, ben = await seated()
    ada.heard.clear()
    await ben.do(c.Say("ping"))
    await ada.types("say pong")
    assert ada.heard == ["", "Ben says: ping", "Ada says: pong"]


async def test_a_seat_is_taken_back_after_leave(seated):
    _room, ada, _ben = await seated("start")
    assert "Join REEF again to take your seat back." in await ada.types("leave")
    assert "you can take your seat back" in (await ada.types("tables"))[1]
    assert any(line.startswith("Your hand:") for line in await ada.types("join reef"))


async def test_a_whole_game_is_short_to_hear_and_brief_mode_loses_no_ask(tmp_path):
    usual = " ".join(await transcript(tmp_path / "usual", "classic", brief=False))
    brief = " ".join(await transcript(tmp_path / "brief", "classic", brief=True))
    assert len(usual.split()) <= 1200
    assert len(brief.split()) <= 440
    assert brief.count("Your hand:") == 1
    asks = re.findall(r": no\.| has no | took | gave you ", brief)
    assert len(asks) == len(re.findall(r" asked \w+ for ", usual))
    for phrase in ("Your turn", "Pick a card", "Game over"):
        assert brief.count(phrase) == usual.count(phrase) > 0
