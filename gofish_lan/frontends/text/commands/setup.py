"""These commands set a table up before a game."""

from functools import partial
from itertools import takewhile

from gofish_lan.common.messages import _
from gofish_lan.engine.rules import PRESETS, Rules, chosen_rules
from gofish_lan.frontends.screens.table_settings import SETTINGS, deck_line
from gofish_lan.frontends.text import decks, reports
from gofish_lan.frontends.text.settings import change_setting
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.typed import Answer, is_on
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import command
from gofish_lan.host.api import commands as c
from gofish_lan.narration.rule_text import PRESET_LINES, preset_name


@command(
    "bot",
    "setup",
    _("bot [LEVEL]: add a minnow, perch, pike or shark; bot remove."),
    drops_small_words=True,
)
def _bot(typist: Typist, level: str) -> Answer:
    if level.lower() == "remove":
        return typist.do(c.RemoveBot())
    return typist.do(c.AddBot(typist.level_called(level) or None))


@command("rules", "setup", _("rules [PRESET or KEY=VALUE]: hear or change the rules."))
def _rules(typist: Typist, rest: str) -> Answer:
    table = typist.table()
    if not rest:
        presets = [
            _("The preset {name}: {meaning}", name=name, meaning=PRESET_LINES[name])
            for name in (PRESETS if table.in_charge else ())
        ]
        return [
            *reports.settings(typist.session.snapshot, table),
            *reports.every_rule(table),
            *presets,
        ]
    deck, practice, rest = decks.parted_from_rules(rest.replace(" =", "=").replace("= ", "="))
    words = rest.split()
    named = list(takewhile(lambda word: "=" not in word, words))
    preset = _preset_called(typist, " ".join(named))
    rules = chosen_rules(table.settings.rules, preset or None, words[len(named) :])
    deck = None if deck is None else decks.deck_called(typist.session, deck)
    practises = None if practice is None else is_on(practice)
    typist.do(c.Configure(rules=rules, deck=deck, practice=practises))
    was = table.settings
    if rules != was.rules or deck not in (None, was.deck.name) or practises == (not was.practice):
        return None  # The news will tell it.
    return reports.what_is_played(typist.session.snapshot, table)


def _preset_called(typist: Typist, typed: str) -> str:
    """Find a preset by its name in the player's language, or with a space for its hyphen."""
    for preset in PRESETS:
        name = typist.session.language.say(preset_name(chosen_rules(Rules(), preset, [])))
        if words_of(typed) == words_of(name):
            return preset
    return "-".join(typist.phrasebook.choice(typed).lower().split())


@command("swap", "setup", _("swap [NAME]: in teams, change places with the other side."))
def _swap(typist: Typist, name: str) -> Answer:
    typist.do(c.SwapSides(name or None))
    return None  # The news will tell it.


@command("birthday", "setup", _("birthday DAY MONTH: give yours, when it decides the dealer."))
def _birthday(typist: Typist, typed: str) -> Answer:
    typist.do(c.GiveBirthday(typed))
    return [_("Thank you. Nobody sees it, and it is not kept.")]


@command("decks", "setup", _("decks: hear which decks there are."))
def _decks(typist: Typist, rest: str) -> Answer:
    return decks.listed(typist.session.snapshot.room.decks)


def _setting(word: str, typist: Typist, typed: str) -> Answer:
    table = typist.table()
    if word == "deck" and not typed:
        return [deck_line(table.settings.deck), *decks.listed(typist.session.snapshot.room.decks)]
    return change_setting(typist.session, table, word, typed)


@command("start", "setup", _("start: deal; start without them does not wait for slow answers."))
def _start(typist: Typist, rest: str) -> Answer:
    return typist.do(c.StartWithoutThem() if rest.lower().startswith("without") else c.Deal())


for _each in SETTINGS:
    command(_each.word, "options", _each.usage)(partial(_setting, _each.word))
