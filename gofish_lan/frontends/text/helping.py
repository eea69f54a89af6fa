"""Help in pieces that are short enough to listen to."""

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.help import code_line, rules_in_force
from gofish_lan.frontends.screens.table_settings import SETTINGS
from gofish_lan.frontends.text.meaning import phrasebook_of
from gofish_lan.frontends.text.usage import USAGE
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.narration.rule_text import how_to_play

TOPICS = {
    "playing": ("ask", "fish", "hand", "turn", "score", "table", "log", "hint", "replace"),
    "tables": ("tables", "join", "solo", "level", "watch", "leave", "resign", "quit"),
    "setup": ("bot", "rules", "decks", "birthday", "start"),
    "options": tuple(dict.fromkeys(setting.word for setting in SETTINGS)),
    "results": ("again", "reopen", "review", "next", "back", "history", "rivals", "ladder"),
    "people": ("who", "say", "mute", "unmute", "invite", "accept", "tournament", "standings"),
    "personal": ("brief", "repeat", "bell", "language", "name", "code", "help"),
}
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
    "game, playing, tables, setup, options, results, people, personal or all."
)


def help_with(session: Session, typed: str) -> list[Text]:
    now, phrasebook = session.snapshot, phrasebook_of(session.language)
    rules = how_to_play(rules_in_force(now))
    reminder = [code_line(now)] if code_line(now) else []
    topic = phrasebook.word(typed).lower()
    if topic == "all":
        return [*rules, *USAGE.values(), *reminder]
    if topic == "game" or typed.lower() == "the game":
        return rules
    if topic in TOPICS:
        return [USAGE[command] for command in TOPICS[topic]]
    if meant := phrasebook.meant(typed) or phrasebook.meant(topic):
        return [USAGE[meant.command]]
    return [_JUST_NOW.get(now.stage, _IN_THE_LOBBY), _MORE, *reminder]
