"""These commands are used during a game."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.typed import Answer, number_up_to
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import COMMANDS, command, plain_command
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.narration.log import log_lines

_LOG_LINES = 10


@command("ask", "playing", _("ask NAME RANK: such as ask Ben queens."))
def _ask(typist: Typist, typed: str) -> Answer:
    return typist.asking_at(typist.table(), typist.own_view()).ask(typed)


@command("answer", "playing", _("answer TEXT: answer the question, in practice."))
def _answer(typist: Typist, typed: str) -> Answer:
    table = typist.table()
    asking = typist.asking_at(table, table.view) if table.view and table.view.must_ask else None
    if asking and asking.quiz:
        return asking.ask_with(asking.quiz.id, asking.quiz.given(typed))
    if (question := typist.hosts_question()) is None:
        raise Refusal(_("No question is waiting."))
    return typist.answer(question, question.given(typed))


@command("fish", "playing", _("fish [N]: take a card from the pond."), drops_small_words=True)
def _fish(typist: Typist, typed: str) -> Answer:
    table = typist.table()
    view = typist.own_view()
    typist.session.check(c.TakeCard)
    any_card = typed.lower().strip("!") in ("", "fish")
    position = None if any_card else max(0, number_up_to(typed, view.pond) - 1)
    return typist.do(c.TakeCard(table.game, view.step, position))


@command("hand", "playing", _("hand: hear your cards."))
def _hand(typist: Typist, rest: str) -> Answer:
    if typist.session.snapshot.stage is not Stage.PLAYING and (reviewing := typist.open_review):
        return typist.in_its_deck(reviewing.hands())
    return [reports.hand_line(typist.table(), typist.own_view())]


@command("score", "playing", _("score: hear how many sets everyone has."))
def _score(typist: Typist, rest: str) -> Answer:
    now = typist.session.snapshot
    if now.table:
        return reports.scoreboard(now.table, typist.dealt_view())
    return COMMANDS["standings" if now.room.event else "ladder"].run(typist, "")


@command("table", "playing", _("table: hear everyone's card count and sets."))
def _whole_table(typist: Typist, rest: str) -> Answer:
    return reports.whole_table(typist.table())


@command("log", "playing", _("log [N or all]: hear the last moves."), drops_small_words=True)
def _log(typist: Typist, typed: str) -> Answer:
    table = typist.table()
    view = typist.dealt_view()
    everything = view.event_count
    wanted = everything if typed.lower() == "all" else number_up_to(typed or str(_LOG_LINES), 9999)
    lines = log_lines(view, table.names, everything - wanted)
    return [line.text for line in lines] or [_("No moves yet.")]


@command("hint", "playing", _("hint: hear what the asks have given away."))
def _hint(typist: Typist, rest: str) -> Answer:
    hint = typist.do(c.GetHint())
    return [*hint.facts, hint.advice]


@command("turn", "playing", _("turn: hear whose go it is."))
def _turn(typist: Typist, rest: str) -> Answer:
    return [reports.whose_turn(typist.table(), typist.dealt_view())]


plain_command(
    "replace", "playing", _("replace: let a bot play for an idle player."), c.ReplaceIdler()
)
