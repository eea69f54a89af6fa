"""These commands change a player's own settings, and give the help."""

from gofish_lan.common.messages import Text, _, in_a_row
from gofish_lan.frontends.screens.help import bell_line, code_line, rules_in_force
from gofish_lan.frontends.text.languages import language
from gofish_lan.frontends.text.typed import Answer, choice_of, is_on
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import COMMANDS, command
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.narration.rule_text import how_to_play

_JUST_NOW = {
    # Translators: The commands are typed, and stay in English.
    Stage.WAITING: _("Type bot, rules, start, who, say or leave."),
    # Translators: The commands are typed, and stay in English.
    Stage.PLAYING: _("Type ask NAME RANK, fish, hand, score, table, log, repeat, say or leave."),
    Stage.RESULT: _("Type again, review or leave."),
    Stage.PROJECTOR: _("Type watch and a code, tables, standings or quit."),
}
# Translators: The commands are typed, and stay in English.
_IN_THE_LOBBY = _("Type solo, tables, join CODE, watch CODE, who or quit.")
# Translators: The word help and the topics are typed, and stay in English.
_MORE = _(
    "Type help and a command, or a topic: "
    "game, playing, tables, setup, options, results, people, contests, personal or all."
)


@command(
    "brief",
    "personal",
    _("brief on or off: hear shorter sentences, without instructions."),
    drops_small_words=True,
)
def _brief(typist: Typist, typed: str) -> Answer:
    wanted = is_on(typed)
    typist.do(c.Prefer(brief=wanted))
    # Translators: The words hand and brief off are typed, and stay in English.
    on = _("Brief mode is on. Type hand for your cards, or brief off.")
    return [on if wanted else _("Brief mode is off.")]


@command("bell", "personal", _("bell on or off: ring when it is your go."), drops_small_words=True)
def _bell(typist: Typist, typed: str) -> Answer:
    rings = is_on(typed)
    typist.do(c.Prefer(text_bell=rings))
    return [bell_line(rings)]


@command("name", "personal", _("name NAME: change your name."))
def _rename(typist: Typist, typed: str) -> Answer:
    return [_("You are now {name}.", name=typist.do(c.Rename(typed)))]


@command(
    "code",
    "personal",
    _("code: hear your rejoin code; code new replaces it."),
    drops_small_words=True,
)
def _code(typist: Typist, typed: str) -> Answer:
    typist.session.check(c.ReplaceCode)
    if typed:
        choice_of(typed, "new")  # This refuses any other word.
        return [_("The old code no longer works."), *_spelled(typist.do(c.ReplaceCode()))]
    me, table = typist.session.snapshot.me, typist.session.snapshot.table
    here = [_("The table's code is {code}.", code=table.code)] if table else []
    return [*_spelled(me.code), *here] if me else None


def _spelled(code: str) -> list[Text]:
    """Give a code and spell it out, since a screen reader would try to say it as a word."""
    letters = _("Spelled out: {letters}.", letters=in_a_row(code))
    return [_("Rejoin code: {code}", code=code), letters]


@command("repeat", "personal", _("repeat: hear again what was said since your last command."))
def _repeat(typist: Typist, rest: str) -> Answer:
    return list(typist.said)


@command("language", "personal", _("language [CODE]: hear the languages, or choose yours."))
def _language(typist: Typist, typed: str) -> Answer:
    return language(typist.session, typed)


@command(
    "help",
    "personal",
    _("help [TOPIC or COMMAND]: hear what you can type; help all lists everything."),
)
def _help(typist: Typist, typed: str) -> list[Text]:
    now, phrasebook = typist.session.snapshot, typist.phrasebook
    rules = how_to_play(rules_in_force(now))
    reminder = [code_line(now)] if code_line(now) else []
    topic = phrasebook.chosen_word(typed).lower()
    has_deck = now.table and now.table.faces.can_be_practised
    can_practise = now.room.is_class or has_deck
    is_relevant = {
        "practice": can_practise,
        "answer": can_practise,
        "words": now.allows(c.GetWords),
        "ladder": now.room.has_ladder,
    }
    listed = [each for word, each in COMMANDS.items() if is_relevant.get(word, True)]
    if topic == "all":
        return [*rules, *(each.usage for each in listed), *reminder]
    if topic == "game" or typed.lower() == "the game":
        return rules
    if lines := [each.usage for each in listed if each.topic == topic]:
        return lines
    meant = phrasebook.meant(typed) or phrasebook.meant(topic)
    if meant and meant.command in COMMANDS:
        return [COMMANDS[meant.command].usage]
    return [_JUST_NOW.get(now.stage, _IN_THE_LOBBY), _MORE, *reminder]


@command("signout", "personal", _("signout: hand this device to somebody else; your seat is kept."))
def _sign_out(typist: Typist, rest: str) -> Answer:
    return typist.do(c.SignOut())
