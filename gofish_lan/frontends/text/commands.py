"""The commands of text mode. Each takes the rest of its line, and returns what to say."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from gofish_lan.common.messages import _, ngettext
from gofish_lan.common.refusal import Refusal, unknown
from gofish_lan.engine.rules import PRESETS, chosen_rules
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.text import people, reports
from gofish_lan.frontends.text.asks import AskReader, seats_called, without_aliases, words_of
from gofish_lan.frontends.text.entrance import answer_prompt
from gofish_lan.frontends.text.typed import Answer, choice_of, is_on, number_up_to
from gofish_lan.frontends.text.usage import ALIASES, USAGE
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Aid, Stage, TableView, Tempo
from gofish_lan.language.log import log_lines
from gofish_lan.language.rule_text import LEVEL_LINES, LEVEL_NAMES, PRESET_LINES, how_to_play
from gofish_lan.language.words import hand_words

_LOG_LINES = 10
_INVITING = ("your move", "open")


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
            "pace": lambda rest: self._do(c.Configure(tempo=choice_of(rest, *get_args(Tempo)))),
            "answers": lambda rest: self._do(c.Configure(by_hand=is_on(rest))),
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
            "say": partial(people.say, session),
            "mute": partial(people.mute, session),
            "unmute": partial(people.unmute, session),
            "ladder": partial(people.ladder, session),
            "standings": partial(people.standings, session),
            "tournament": partial(people.tournament, session),
            "name": partial(people.rename, session),
            "bell": partial(people.bell, session),
            "who": partial(people.who, session),
            "invite": partial(people.invite, session),
            "history": partial(people.history, session),
            "rivals": partial(people.rivals, session),
            "code": partial(people.code, session),
            "accept": self._plainly(c.AcceptInvitation()),
            "private": lambda rest: self._do(c.Configure(private=is_on(rest))),
            "slow": lambda rest: self._do(c.Configure(slow=is_on(rest))),
            "resign": self._plainly(c.Resign()),
            "leave": self._leave,
            "help": self._help,
            "quit": self._plainly(c.Quit()),
        }

    def obey(self, line: str) -> Answer:
        now = self._session.snapshot
        word, _space, rest = line.strip().partition(" ")
        if now.prompt:
            return answer_prompt(self._session, now.prompt, line)
        if run := self._commands.get(ALIASES.get(word.lower(), word).lower().rstrip(".!?")):
            return run(rest.strip())
        table = now.table
        if now.stage is Stage.PLAYING and table and table.view and table.me != WATCHER:
            if not word:
                return reports.prompt(table, table.view) if table.view.turn == table.me else None
            if self._asks.could_be_ask(without_aliases(line, table.seats), _others(table)):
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
        open_tables = (each.code for each in self._do(c.ListTables()) if each.state in _INVITING)
        return self._do(c.Join(code or next(open_tables, None)))

    def _solo(self, level: str) -> Answer:
        return self._do(c.PlaySolo(level or None))

    def _level(self, typed: str) -> Answer:
        level = choice_of(typed, *LEVEL_NAMES)
        self._do(c.Prefer(level=level))
        line = _("The next bot is a {level}, {manner}.")
        return [line.filled(level=LEVEL_NAMES[level], manner=LEVEL_LINES[level])]

    def _watch(self, code: str) -> Answer:
        return self._do(c.Watch(code or None))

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
        called = seats_called(
            words_of(without_aliases(choice, table.seats)), dict(enumerate(table.names))
        )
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
        seconds = 0 if typed.lower() == "off" else number_up_to(typed, 3600)
        return self._do(c.Configure(turn_seconds=seconds))

    def _aid(self, typed: str) -> Answer:
        return self._do(c.Configure(aid=choice_of(typed, *get_args(Aid))))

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
        wanted = (
            everything if typed.lower() == "all" else number_up_to(typed or str(_LOG_LINES), 9999)
        )
        lines = log_lines(table.view, table.names, everything - wanted)
        return [line.text for line in lines] or [_("No moves yet.")]

    def _ask(self, typed: str) -> Answer:
        table, view = self._table(), self._own_view()
        self._session.check(c.AskFor)
        ask = self._asks.read(without_aliases(typed, table.seats), _others(table))
        return self._do(c.AskFor(table.game, view.step, ask.target, ask.rank))

    def _fish(self, typed: str) -> Answer:
        table, view = self._table(), self._own_view()
        self._session.check(c.TakeCard)
        any_card = typed.lower().strip("!") in ("", "fish")
        position = None if any_card else max(0, number_up_to(typed, view.pond) - 1)
        return self._do(c.TakeCard(table.game, view.step, position))

    def _hint(self, rest: str) -> Answer:
        hint = self._do(c.GetHint())
        return [*hint.facts, hint.advice]

    def _review(self, typed: str) -> Answer:
        closing = _("Type review and a move from 0 to {last} to hear it with all hands open.")
        if typed.lower().startswith("game"):
            game, _space, typed = typed[len("game") :].strip().partition(" ")
            review = people.past_review(self._session, game)
            closing = _(
                "Type review game {game} and a move from 0 to {last} "
                "to hear it with all hands open.",
                game=game or "1",
            )
        else:
            review = self._do(c.GetReview())
        last = len(review.steps) - 1
        if typed:
            step = review.steps[number_up_to(typed, last)]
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
            closing.filled(last=last),
        ]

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
