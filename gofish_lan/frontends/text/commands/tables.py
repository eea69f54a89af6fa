"""These commands find a table, and leave it."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.lobby import is_inviting
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.typed import Answer, choice_of
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import command, plain_command
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import NoSeatYet
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.narration.rule_text import LEVEL_NAMES, next_bot_line


@command("tables", "tables", _("tables: list the tables."))
def _tables(typist: Typist, rest: str) -> Answer:
    return reports.tables(typist.do(c.ListTables()))


@command("join", "tables", _("join CODE: sit at a table, or open it."))
def _join(typist: Typist, code: str) -> Answer:
    open_tables = (each.code for each in typist.do(c.ListTables()) if is_inviting(each))
    wanted = typist.phrasebook.chosen_word(code) or next(open_tables, None)
    try:
        return typist.do(c.Join(wanted))
    except NoSeatYet as refusal:
        raise Refusal(reports.no_seat(refusal.reason, refusal.code)) from None


@command("wait", "tables", _("wait [CODE]: ask for a seat in a table's next game."))
def _wait(typist: Typist, code: str) -> Answer:
    return typist.do(c.AskForSeat(typist.phrasebook.chosen_word(code) or None))


@command("solo", "tables", _("solo [LEVEL]: play bots at once."), drops_small_words=True)
def _solo(typist: Typist, level: str) -> Answer:
    return typist.do(c.PlaySolo(typist.level_called(level) or None))


@command(
    "level",
    "tables",
    _("level LEVEL: choose the bots that you get when you name none."),
    drops_small_words=True,
)
def _level(typist: Typist, typed: str) -> Answer:
    level = choice_of(typist.level_called(typed), *LEVEL_NAMES)
    typist.do(c.Prefer(level=level))
    return [next_bot_line(level)]


@command("watch", "tables", _("watch [CODE]: follow a table."))
def _watch(typist: Typist, code: str) -> Answer:
    return typist.do(c.Watch(typist.phrasebook.chosen_word(code) or None))


@command("leave", "tables", _("leave: give up your seat, or stop watching; a slow game keeps it."))
def _leave(typist: Typist, rest: str) -> Answer:
    if typist.session.snapshot.stage is Stage.PODIUM:
        typist.do(c.Leave())
        return _tables(typist, "")
    typist.table()
    return typist.do(c.Leave())


plain_command("resign", "tables", _("resign: give up your seat in a slow game."), c.Resign())
plain_command("quit", "tables", _("quit: disconnect; a seat in a game is kept for you."), c.Quit())
