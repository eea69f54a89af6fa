"""The journey in a made-up language. Any Latin letter left is English that got past gettext."""

import re
from random import Random
from typing import get_args

import pytest

from gofish_lan.decks.built_in import CREATURES, TITLES
from gofish_lan.engine.cards import RANK_NAMES
from gofish_lan.engine.rules import CHOICES, PRESETS, Rules, spell
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.frontends.tui.art.pixels import drawing
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.tables.timer import ANSWER_SECONDS
from gofish_lan.language.catalogues import Catalogues
from gofish_lan.narration.rule_text import LEVEL_NAMES
from gofish_lan.narration.words import cards_counted
from gofish_lan.values.table_settings import MemoryAid, Pace
from tests.frontends.explorers import (
    ARGUMENTS,
    Typist,
    key_presses,
    new_window,
    rows_of,
    sample_lines,
    show,
)
from tests.frontends.scenes import empty_scene
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.language import made_up
from tests.support.cases import slow_except

pytestmark = pytest.mark.usefixtures("crashes")

LATIN_WORD = re.compile("[A-Za-z]+")
CARD_LETTERS = {*RANK_NAMES, *"SHCD"}
OPTION_LETTERS = "ABCD"
MUST_BE_TYPED = {
    *COMMANDS,
    *PRESETS,
    *LEVEL_NAMES,
    *get_args(MemoryAid),
    *get_args(Pace),
    *TITLES,
    *Rules().options(),
    *(spell(value) for values in [*CHOICES.values(), [None]] for value in values),
    *("on", "off", "in", "out", "random", "birthday", "left", "winner", "new", "miss"),
}
NAMES_WHAT_TO_TYPE = (
    "Choose from: {words}.",
    "Did you mean {word}?",
    "To do that, type {word} by itself.",
    "The preset {name}: {meaning}",
    "{key} is {value}.",
)
"""Only these messages may hold one of `MUST_BE_TYPED`, many of which are everyday words."""

# A step is what to press in the app, and the lines that do the same in text mode.
# In the app, what stands after a colon is typed.
TO_THE_GAME = [
    (":Ben enter enter escape", ["help", "tables", "Ben", "ask", "back"]),
    (f":{'ж' * 31} enter ctrl+u", ["ж" * 31, "ж" * 1001]),
    (":Ada enter", ["Ada"]),
    ("w r escape", ["watch", "ladder", "standings", "жжж"]),
    ("? n :Ben enter escape", ["name Ben"]),
    ("c :!!! enter ctrl+u :REEF enter", ["join !!!", "join REEF"]),
    ("enter x", ["start", "bot жжж", "rules жжж", "rules жжж=1", "rules decks=9"]),
    ("down right left " * 3 + "down right", ["pace quick", "pace usual"]),
    ("down right left " * 20, [f"rules {preset}" for preset in [*PRESETS, "classic"]]),
    ("right up up right", ["aid hints"]),
    ("up up up up up right d :жжж enter escape", ["dealer birthday", "birthday жжж"]),
    ("d :14 :/3 enter", ["birthday 14/3"]),
    ("/ :жжж enter f5 f6 f7 f8 f9 f10", ["say жжж", *(f"say {n}" for n in range(1, 7))]),
    ("b x b", ["bot", "bot remove", "bot"]),
]
AFTER_THE_GAME = [
    ("r m m end escape", ["review", "review 3", "log all", "table"]),
    ("c escape r escape", ["reopen", "leave", "ladder"]),
    ("h enter escape escape ? r y escape", ["history", "rivals", "review game 1", "code new"]),
    ("ctrl+c", ["quit"]),
]


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    made_up.write_into(folder)
    return {"language": made_up.CODE, "catalogue_folders": (folder,)}


OWN_NAMES = LATIN_WORD.findall(
    "English Deutsch Español Espanol Français Francais Nederlands Polski ru"
)
"""The list of languages has each in its own."""
_DRAWN = {
    row.strip()
    for art in (drawing(creature.picture) for creature in CREATURES)
    for row in (*art.lines, art.sign)
}
"""Without colours, the creatures are drawn with letters."""


class Reader:
    """Keeps all that one player reads, and the names and codes that may stand in it."""

    async def attach(self, scene):
        self.scene = scene
        self.lines = set()
        self.allowed = {*CARD_LETTERS, *OPTION_LETTERS, *OWN_NAMES, "t"}  # The key for ten.
        self.begin()

    def note_names(self):
        host, now = self.scene.host, self.scene.me.snapshot
        names = [*host.join_commands, *host.lobby.tables]
        names += [now.prompt.suggestion, now.prompt.asked_as] if now.prompt else []
        names += [text for x in host.roster.players.values() for text in (x.name, x.code)]
        names += [x.name for table in host.lobby.tables.values() for x in table.members]
        self.allowed.update(LATIN_WORD.findall(" ".join(filter(None, [*names, "REEF"]))))

    def assert_no_english(self):
        session = self.scene.me
        self.note_names()
        lines = {*self.lines, session.language.say(session.parting_words)}
        assert len(lines) > 2
        english = [x for x in lines if set(LATIN_WORD.findall(self.bare(x))) - self.allowed]
        assert not english, "\n".join(sorted(english))


class AppReader(Reader):
    def begin(self):
        self.window = new_window(self.scene)
        self.window.navigator.on_change = lambda: self.look(self.window)
        self.look(self.window)

    def look(self, window):
        if not window.navigator.ended:
            self.note_names()
            for size in ((40, 10), (80, 24)):
                rows = rows_of(show(window, size))
                texts = ["".join(cells) for row in rows for _x, cells, _ink in row]
                texts = [x for x in texts if x.strip() not in _DRAWN]
                if window.glyphs == "ascii":  # Single letters stand in for arrows and bubbles.
                    texts = [re.sub(r"(?<![A-Za-z])[ovx](?![A-Za-z])", "", x) for x in texts]
                self.lines.update(texts)

    def bare(self, line):
        """A key's name stands by itself, or at the start of a choice."""
        return re.sub(r"^[ ►>]*([a-z]|F\d+|\^[CL])( |$)", "", line)

    async def explore(self):
        async for _keys, window, _sent in key_presses(self.scene):
            self.look(window)

    async def step(self, keys, lines):
        for word in keys.split():
            for key in word[1:] if word.startswith(":") else [word]:
                await self.window.press(key)
            self.look(self.window)


class TextReader(Reader):
    def begin(self):
        self.typist = Typist(self.scene, self.hear)

    def hear(self, lines):
        self.lines.update(lines)
        self.note_names()

    def bare(self, line):
        """Without what the player typed, quoted back, or is being told to type."""
        typed = {each.lower() for each in ARGUMENTS}
        line = re.sub(r"'[^']*'", lambda x: "" if x[0][1:-1].lower() in typed else x[0], line)
        line = re.sub(r": \w(, \w){2,}\.$", "", line)  # A code, spelled out.
        line = re.sub(
            rf"^({'|'.join([*TITLES, *OPTION_LETTERS])}): ", "", line
        )  # A deck, or an option.
        for tongue in self.scene.me.snapshot.room.languages:
            line = re.sub(rf"\b({tongue.name}|{tongue.code})\b", "", line)
        for message in NAMES_WHAT_TO_TYPE:
            pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", made_up.respelled(message))))
            if re.search(pattern, line):
                return re.sub(r"[\w-]+", lambda x: "" if x[0] in MUST_BE_TYPED else x[0], line)
        return line

    async def explore(self):
        table = self.scene.me.snapshot.table
        if table and table.question and table.question.seat == table.me:
            await self.scene.wait(ANSWER_SECONDS)  # Text mode reads on only after the answer.
        await self.step("", ["", *sample_lines(self.scene)])

    async def step(self, keys, lines):
        for line in lines:
            await self.typist.types(line)


READERS = pytest.mark.parametrize("kind", [AppReader, TextReader])


@READERS
@pytest.mark.parametrize("situation", slow_except(SITUATIONS, "in_the_lobby", "about_to_ask"))
async def test_no_english_in_any_situation(situation, kind, settings):
    reader = kind()
    async with rehearsal(situation, reader.attach, **settings):
        await reader.explore()
        reader.assert_no_english()


@READERS
async def test_no_english_from_the_name_to_the_farewell(kind, settings):
    reader = kind()
    async with empty_scene(chance=Chance(seed=1), **settings) as scene:
        await reader.attach(scene)
        for step in TO_THE_GAME:
            await reader.step(*step)
        await scene.do(scene.ben, c.Join("REEF"), c.Rename("Cy"))
        await reader.step("enter", ["start"])
        await scene.order(o.Announce("жжж"))
        await scene.do(scene.ben, c.Quit())
        await play_to_the_end(scene, reader)
        for step in AFTER_THE_GAME:
            await reader.step(*step)
        assert scene.me.farewell is not None
        landmarks = {c.Enter, c.GiveBirthday, c.GetHint, c.AskFor, c.TakeCard, c.GetReview}
        landmarks |= {c.AskToBeLetIn, c.ReviewPast, c.ReplaceCode}
        assert landmarks <= set(map(type, scene.me.sent))
        reader.assert_no_english()


@pytest.mark.parametrize("order", [o.RemovePlayer, o.ErasePlayer])
async def test_no_english_in_being_sent_away(order, settings):
    reader = TextReader()
    async with empty_scene(**settings) as scene:
        await reader.attach(scene)
        await reader.step("", ["Ada"])
        await scene.order(order(scene.id_of("Ada")))
        assert scene.me.farewell is not None
        reader.assert_no_english()


def test_the_language_chooses_among_its_own_plural_forms(settings):
    language = Catalogues(settings["catalogue_folders"]).language(made_up.CODE)
    marks = [language.say(cards_counted(count))[-1] for count in (1, 2, 5, 21, 22, 11)]
    assert "".join(marks) == made_up.PLURAL_MARKS * 2


async def play_to_the_end(scene, reader):
    random = Random(1)
    await scene.wait()
    for _step in range(1000):
        if (now := scene.me.snapshot).stage is not Stage.PLAYING:
            break
        if now.allows(c.AskFor):
            ask = random.choice(now.table.view.legal_asks())
            words = f"ask {now.table.names[ask.target]} {RANK_NAMES[ask.rank]}"
            await reader.step("h enter", ["hint", words])
        elif now.allows(c.TakeCard):
            await reader.step("enter", ["fish"])
        await scene.wait(2)
    assert now.stage is Stage.RESULT
