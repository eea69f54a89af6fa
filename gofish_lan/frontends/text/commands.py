"""The commands of text mode. Each takes the rest of its line, and returns what to say."""

from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from gofish_lan.common.messages import Text, _, ngettext
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.engine.rules import PRESETS, chosen_rules
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.asks import AskReader, seats_called, words_of
from gofish_lan.frontends.text.usage import ALIASES, USAGE
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import PHRASES, Aid, Stage, TableView
from gofish_lan.language.log import log_lines
from gofish_lan.language.rule_text import LEVEL_LINES, LEVEL_NAMES, PRESET_LINES, how_to_play
from gofish_lan.language.words import hand_words

Answer = Sequence[Text] | None
Choice = TypeVar("Choice", bound=str)

_LOG_LINES = 10


class Commands:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._do = session.do
        self._asks = AskReader()
        self._commands: dict[str, Callable[[str], Answer]] = {
            "tables": self._tables,
            "join": self._join,
            "solo": self._solo,
            "level": self._level,
            "watch": self._watch,
            "bot": self._bot,
            "rules": self._rules,
            "dealer": self._dealer,
            "birthday": self._birthday,
            "clock": self._clock,
            "aid": self._aid,
            "start": self._plainly(c.Deal()),
            "hand": self._hand,
            "table": self._whole_table,
            "log": self._log,
            "ask": self._ask,
            "fish": self._fish,
            "hint": self._hint,
            "replace": self._plainly(c.ReplaceIdler()),
            "again": self._plainly(c.PlayAgain()),
            "reopen": self._plainly(c.Reopen()),
            "review": self._review,
            "say": self._say,
            "mute": self._mute,
            "unmute": self._unmute,
            "ladder": self._ladder,
            "standings": self._standings,
            "tournament": self._tournament,
            "name": self._name,
            "bell": self._bell,
            "leave": self._leave,
            "help": self._help,
            "quit": self._plainly(c.Quit()),
        }

    def obey(self, line: str) -> Answer:
        now = self._session.snapshot
        word, _space, rest = line.strip().partition(" ")
        if now.prompt:
            quits = line.strip().lower() == "quit"
            return self._do(c.Quit() if quits else c.Enter(line.strip() or now.prompt.suggestion))
        if run := self._commands.get(ALIASES.get(word.lower(), word).lower().rstrip(".!?")):
            return run(rest.strip())
        table = now.table
        if now.stage is Stage.PLAYING and table and table.view and table.me != WATCHER:
            if not word:
                return reports.prompt(table, table.view) if table.view.turn == table.me else None
            if self._asks.could_be_ask(line, _others(table)):
                return self._ask(line)
        if word:
            raise unknown(_("Unknown command: {given}."), word, USAGE)
        return None

    def _plainly(self, command: c.Command[None]) -> Callable[[str], Answer]:
        return lambda rest: self._do(command)

    def _help(self, rest: str) -> Answer:
        now = self._session.snapshot
        rules = now.table.settings.rules if now.table else now.room.rules
        code = [_("Rejoin code: {code}", code=now.me.code)] if now.me else []
        return [*how_to_play(rules), *USAGE.values(), *code]

    # Finding a table

    def _tables(self, rest: str) -> Answer:
        return reports.tables(self._do(c.ListTables()))

    def _join(self, code: str) -> Answer:
        open_tables = (each.code for each in self._do(c.ListTables()) if each.state == "open")
        return self._do(c.Join(code or next(open_tables, None)))

    def _solo(self, level: str) -> Answer:
        return self._do(c.PlaySolo(level or None))

    def _level(self, typed: str) -> Answer:
        level = _one_of(typed, *LEVEL_NAMES)
        self._do(c.Prefer(level=level))
        line = _("The next bot is a {level}, {manner}.")
        return [line.filled(level=LEVEL_NAMES[level], manner=LEVEL_LINES[level])]

    def _watch(self, code: str) -> Answer:
        return self._do(c.Watch(code))

    def _leave(self, rest: str) -> Answer:
        if self._session.snapshot.stage is Stage.PODIUM:
            self._do(c.Leave())
            return self._tables("")
        self._table()
        return self._do(c.Leave())

    # Before a game

    def _bot(self, level: str) -> Answer:
        return self._do(c.RemoveBot() if level.lower() == "remove" else c.AddBot(level or None))

    def _rules(self, rest: str) -> Answer:
        table, words = self._table(), rest.replace(" =", "=").replace("= ", "=").split()
        if not words:
            presets = [
                _("The preset {name}: {meaning}", name=name, meaning=PRESET_LINES[name])
                for name in (PRESETS if table.in_charge else ())
            ]
            return [*reports.settings(table), *reports.every_rule(table), *presets]
        preset = None if "=" in words[0] else words.pop(0)
        rules = chosen_rules(table.settings.rules, preset, words)
        self._do(c.Configure(rules=rules))
        return [reports.rules_in_short(table)] if rules == table.settings.rules else None

    def _dealer(self, choice: str) -> Answer:
        table, word = self._table(), choice.lower()
        called = seats_called(words_of(choice), dict(enumerate(table.names)))
        if word in ("left", "winner"):
            return self._do(c.Configure(deal_passes="left" if word == "left" else "winner"))
        if word in ("random", "birthday"):
            return self._do(c.Configure(first_dealer=word))
        if len(called) == 1:
            return self._do(c.Configure(first_dealer=table.seats[called[0]].id))
        choices = [*table.names, "random", "birthday", "left", "winner"]
        raise unknown(_("Unknown dealer: {given}."), choice, choices)

    def _birthday(self, typed: str) -> Answer:
        self._do(c.GiveBirthday(typed))
        return [_("Thank you. Nobody sees it, and it is not kept.")]

    def _clock(self, typed: str) -> Answer:
        seconds = 0 if typed.lower() == "off" else _number(typed, 3600)
        return self._do(c.Configure(turn_seconds=seconds))

    def _aid(self, typed: str) -> Answer:
        return self._do(c.Configure(aid=_one_of(typed, *get_args(Aid))))

    # During a game

    def _hand(self, rest: str) -> Answer:
        return [reports.hand(self._own_view())]

    def _whole_table(self, rest: str) -> Answer:
        return reports.whole_table(self._table())

    def _log(self, typed: str) -> Answer:
        table = self._table()
        if table.view is None:
            raise Refusal(_("No game has begun here yet."))
        everything = table.view.event_count
        wanted = everything if typed.lower() == "all" else _number(typed or str(_LOG_LINES), 9999)
        lines = log_lines(table.view, table.names, everything - wanted)
        return [line.text for line in lines] or [_("No moves yet.")]

    def _ask(self, typed: str) -> Answer:
        table, view = self._table(), self._own_view()
        self._session.check(c.AskFor)
        ask = self._asks.read(typed, _others(table))
        return self._do(c.AskFor(table.game, view.step, ask.target, ask.rank))

    def _fish(self, typed: str) -> Answer:
        table, view = self._table(), self._own_view()
        self._session.check(c.TakeCard)
        any_card = typed.lower().strip("!") in ("", "fish")
        position = None if any_card else max(0, _number(typed, view.pond) - 1)
        return self._do(c.TakeCard(table.game, view.step, position))

    def _hint(self, rest: str) -> Answer:
        hint = self._do(c.GetHint())
        return [*hint.facts, hint.advice]

    def _review(self, typed: str) -> Answer:
        review = self._do(c.GetReview())
        last = len(review.steps) - 1
        if typed:
            step = review.steps[_number(typed, last)]
            held = [
                _("{name} then held {cards}.", name=name, cards=hand_words(hand))
                for name, hand in zip(review.names, step.position.hands, strict=True)
            ]
            return [*step.lines, *filter(None, [step.lesson]), *held]
        misses = [
            _("Move {number}: {lesson}", number=index, lesson=review.steps[index].lesson or "")
            for index in review.misses()
        ]
        return [
            ngettext("Missed: {count} sure hit.", "Missed: {count} sure hits.", len(misses)),
            *misses,
            _("Type review and a move from 0 to {last} to hear it with all hands open.", last=last),
        ]

    # Other people

    def _say(self, words: str) -> Answer:
        numbers = [str(number) for number in range(1, len(PHRASES) + 1)]
        if not words:
            line = _("say {number}: {phrase}")
            return [line.filled(number=n, phrase=x) for n, x in zip(numbers, PHRASES, strict=True)]
        return self._do(c.SayPhrase(numbers.index(words)) if words in numbers else c.Say(words))

    def _mute(self, name: str) -> Answer:
        return [_("You will no longer hear {name}.", name=self._do(c.Mute(name)))]

    def _unmute(self, name: str) -> Answer:
        return [_("You will again hear {name}.", name=self._do(c.Mute(name, muted=False)))]

    def _ladder(self, rest: str) -> Answer:
        return reports.standings(_("The ladder"), self._do(c.ListStandings("ladder")))

    def _standings(self, rest: str) -> Answer:
        rows = reports.standings(_("Standings"), self._do(c.ListStandings("tournament")))
        status = self._session.snapshot.room.tournament
        return [status.line(self._session.now()), *rows] if status else rows

    def _tournament(self, typed: str) -> Answer:
        sits_out = _one_of(typed, "in", "out") == "out"
        self._do(c.SitOut(sits_out))
        if sits_out:
            return [_("You sit out the rounds to come.")]
        return [_("You take part in the rounds to come.")]

    def _name(self, typed: str) -> Answer:
        return [_("You are now {name}.", name=self._do(c.Rename(typed)))]

    def _bell(self, typed: str) -> Answer:
        rings = _one_of(typed, "on", "off") == "on"
        self._do(c.Prefer(text_bell=rings))
        return [_("The bell is on.") if rings else _("The bell is off.")]

    def _table(self) -> TableView:
        if table := self._session.snapshot.table:
            return table
        raise Refusal(_("You are not at a table. Type join, or solo."))

    def _own_view(self) -> View:
        table = self._table()
        if table.me == WATCHER:
            raise Refusal(_("You are watching, so you hold no cards."))
        if table.view is None:
            raise Refusal(_("The cards have not been dealt yet."))
        return table.view


def _others(table: TableView) -> dict[int, str]:
    return {seat: name for seat, name in enumerate(table.names) if seat != table.me}


def _number(typed: str, most: int) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and int(typed) <= most):
        given = excerpt(typed)
        raise Refusal(_("That needs a number up to {most}, not {given}.", most=most, given=given))
    return int(typed)


def _one_of(typed: str, *choices: Choice) -> Choice:
    for choice in choices:
        if typed.lower() == choice:
            return choice
    raise unknown(_("Unknown choice: {given}."), typed, choices)
