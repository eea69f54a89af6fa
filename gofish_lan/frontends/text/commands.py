"""The commands of text mode. Each takes the rest of its line, and returns what to say."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.rules import PRESETS, chosen_rules
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.announcer import prompt
from gofish_lan.frontends.text.asks import AskReader, seats_called, words_of
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.host.league.ladder import Standing
from gofish_lan.host.tables.chat import PHRASES
from gofish_lan.language.log import log_lines
from gofish_lan.language.rule_text import PRESET_LINES, how_to_play
from gofish_lan.language.words import counted, hand_words, plural

Answer = list[str] | None

_LOG_LINES = 10


class Command(NamedTuple):
    usage: str
    run: Callable[[str], Answer]


class Commands:
    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._asks = AskReader()
        self._commands = {
            usage.split()[0].rstrip(":"): Command(usage, run) for usage, run in self._listed()
        }

    def obey(self, line: str) -> Answer:
        word, _, rest = line.strip().partition(" ")
        word = {"?": "help", "exit": "quit", "deal": "start", "go": "fish"}.get(word.lower(), word)
        if command := self._commands.get(word.lower().rstrip(".!?")):
            return command.run(rest.strip())
        sight = self._handle.sight()
        if sight and sight.view and sight.view.turn is not None and sight.me != WATCHER:
            if not word:
                return prompt(sight, sight.view) if sight.view.turn == sight.me else None
            if self._asks.could_be_ask(line, _others(sight)):
                return self._ask(line)
        if word:
            raise unknown(_("Unknown command: {given}."), word, self._commands)
        return None

    def _listed(self) -> list[tuple[str, Callable[[str], Answer]]]:
        handle, host = self._handle, self._handle.host
        return [
            ("tables: list the tables", lambda _: reports.tables(host.lobby.listings())),
            ("join CODE: sit at a table, or open it", self._join),
            ("solo [LEVEL]: play bots at once", lambda level: handle.play_solo(level or STAND_IN)),
            ("watch CODE: follow a table", handle.watch_table),
            ("bot [LEVEL]: add a minnow, perch, pike or shark; bot remove", self._bot),
            ("rules [PRESET or KEY=VALUE]: hear or change the rules", self._rules),
            (
                "dealer NAME, random or birthday; dealer left or winner for later games",
                self._dealer,
            ),
            ("birthday DAY MONTH: give yours, when it decides the dealer", self._birthday),
            ("clock SECONDS: set the turn clock; 0 turns it off", self._clock),
            ("aid none, hints or memory: allow hints, or hide the old log", self._aid),
            ("start: deal", lambda _: handle.deal()),
            ("hand: hear your cards", lambda _: [reports.hand(self._own_view())]),
            ("table: hear everyone's card count and sets", lambda _: reports.table(self._sight())),
            ("log [N or all]: hear the last moves", self._log),
            ("ask NAME RANK: such as ask Ben queens", self._ask),
            ("fish [N]: take a card from the pond", self._fish),
            ("hint: hear what the asks have given away", self._hint),
            ("replace: let a bot play for an idle player", lambda _: handle.replace_idler()),
            ("again: play another game", lambda _: handle.again()),
            ("review [N]: hear your missed sure hits, or move N with all hands open", self._review),
            ("say TEXT: chat; say alone lists the phrases, and say 1 says the first", self._say),
            ("mute NAME: stop hearing somebody", lambda name: self._mute(name, True)),
            ("unmute NAME: hear them again", lambda name: self._mute(name, False)),
            ("ladder: hear the ratings", lambda _: self._rows("The ladder", host.league.ladder)),
            ("standings: hear the tournament's scores", self._standings),
            ("tournament in or out: take part, or sit out", self._tournament),
            ("name NAME: change your name", self._name),
            ("bell on or off: ring when it is your go", self._bell),
            ("leave: give up your seat, or stop watching", self._leave),
            ("help: hear this list", self._help),
            ("quit: disconnect; a seat in a game is kept for you", lambda _: handle.quit()),
        ]

    def _help(self, _: str) -> Answer:
        sight, player = self._handle.sight(), self._handle.player
        rules = sight.settings.rules if sight else self._handle.host.runtime.settings.rules
        usages = [f"{command.usage}." for command in self._commands.values()]
        return [*how_to_play(rules), *usages, *([f"Rejoin code: {player.code}"] if player else [])]

    def _join(self, code: str) -> Answer:
        open_tables = (each for each in self._handle.host.lobby.listings() if each.state == "open")
        self._handle.join(code or next((each.code for each in open_tables), None))
        return None

    def _leave(self, _: str) -> Answer:
        self._sight()
        self._handle.leave()
        return None

    def _bot(self, level: str) -> Answer:
        if level.lower() == "remove":
            self._handle.remove_bot()
        else:
            self._handle.add_bot(level or STAND_IN)
        return None

    def _rules(self, rest: str) -> Answer:
        sight, words = self._sight(), rest.replace(" =", "=").replace("= ", "=").split()
        if not words:
            presets = [f"The preset {name}: {PRESET_LINES[name]}" for name in PRESETS]
            return [
                *reports.settings(sight),
                *reports.every_rule(sight),
                *presets * sight.in_charge,
            ]
        preset = None if "=" in words[0] else words.pop(0)
        rules = chosen_rules(sight.settings.rules, preset, words)
        self._handle.configure(rules=rules)
        return reports.settings(sight)[:1] if rules == sight.settings.rules else None

    def _dealer(self, choice: str) -> Answer:
        sight, word = self._sight(), choice.lower()
        called = seats_called(words_of(choice), dict(enumerate(sight.names)))
        if word in ("left", "winner"):
            self._handle.configure(deal_passes=word)
        elif word in ("random", "birthday"):
            self._handle.configure(first_dealer=word)
        elif len(called) == 1:
            self._handle.configure(first_dealer=sight.seats[called[0]].id)
        else:
            raise unknown(
                _("Unknown dealer: {given}."),
                choice,
                [*sight.names, "random", "birthday", "left", "winner"],
            )
        return None

    def _birthday(self, typed: str) -> Answer:
        self._handle.give_birthday(typed)
        return ["Thank you. Nobody sees it, and it is not kept."]

    def _clock(self, typed: str) -> Answer:
        self._handle.configure(turn_seconds=0 if typed.lower() == "off" else _number(typed, 3600))
        return None

    def _aid(self, typed: str) -> Answer:
        self._handle.configure(aid=_one_of(typed, "none", "hints", "memory"))
        return None

    def _log(self, typed: str) -> Answer:
        sight = self._sight()
        if sight.view is None:
            raise Refusal("No game has begun here yet.")
        everything = len(sight.view.events)
        wanted = everything if typed.lower() == "all" else _number(typed or str(_LOG_LINES), 9999)
        start = max(sight.log_start, everything - wanted)
        return [line.text for line in log_lines(sight.view, sight.names, start)] or [
            "No moves yet."
        ]

    def _ask(self, typed: str) -> Answer:
        sight, view = self._sight(), self._own_view()
        self._handle.check_turn()
        if view.fishing:
            raise Refusal("Take a card from the pond first: type fish.")
        ask = self._asks.read(typed, _others(sight))
        if ask.rank not in view.ranks():
            raise Refusal(f"You have no {plural(ask.rank)}. Ask for a rank that you hold.")
        self._handle.play(ask, sight.game, view.step)
        return None

    def _fish(self, typed: str) -> Answer:
        view = self._own_view()
        self._handle.check_turn()
        if not view.fishing:
            raise Refusal("You can only fish after an ask that missed.")
        any_card = typed.lower().strip("!") in ("", "fish")
        position = secrets.randbelow(view.pond) if any_card else _number(typed, view.pond) - 1
        self._handle.play(Fish(max(0, position)), self._sight().game, view.step)
        return None

    def _hint(self, _: str) -> Answer:
        hint = self._handle.hint()
        return [*hint.facts, hint.advice]

    def _review(self, typed: str) -> Answer:
        steps, sight = self._handle.review(), self._sight()
        if typed:
            step = steps[_number(typed, len(steps) - 1)]
            hands = zip(sight.names, step.position.hands, strict=True)
            held = [f"{name} then held {hand_words(hand)}." for name, hand in hands]
            return [*step.lines, *filter(None, [step.lesson]), *held]
        misses = [
            f"Move {number}: {step.lesson}"
            for number, step in enumerate(steps)
            if step.missed_by is not None and sight.me in (WATCHER, step.missed_by)
        ]
        closing = (
            f"Type review and a move from 0 to {len(steps) - 1} to hear it with all hands open."
        )
        return [f"Missed: {counted(len(misses), 'sure hit')}.", *misses, closing]

    def _say(self, words: str) -> Answer:
        numbered = {str(number): phrase for number, phrase in enumerate(PHRASES, 1)}
        if not words:
            return [f"say {number}: {phrase}" for number, phrase in numbered.items()]
        self._handle.say(numbered.get(words, words))
        return None

    def _mute(self, name: str, muted: bool) -> Answer:
        other = self._handle.host.roster.named(name[:100])
        if other is None or other is self._handle.me:
            raise Refusal(f"Nobody else is called {excerpt(name)}.")
        self._handle.ignore(other, muted)
        return [f"You will {'no longer' if muted else 'again'} hear {other.name}."]

    def _standings(self, _: str) -> Answer:
        director = self._handle.host.director
        if director.tournament is None:
            raise Refusal("There has been no tournament. Type ladder to hear the ratings.")
        return [*filter(None, [director.status()]), *self._rows("Standings", director.standings)]

    def _rows(self, title: str, rows: Callable[[], list[Standing]]) -> list[str]:
        player = self._handle.player
        return reports.standings(title, rows(), player.id if player else None)

    def _tournament(self, typed: str) -> Answer:
        sits_out = _one_of(typed, "in", "out") == "out"
        self._handle.sit_out(sits_out)
        return [f"You {'sit out' if sits_out else 'take part in'} the rounds to come."]

    def _name(self, typed: str) -> Answer:
        self._handle.rename(typed)
        return [f"You are now {self._handle.me.name}."]

    def _bell(self, typed: str) -> Answer:
        self._handle.prefer("text bell", _one_of(typed, "on", "off"))
        return [f"The bell is {typed.lower()}."]

    def _sight(self) -> Sight:
        if sight := self._handle.sight():
            return sight
        raise Refusal("You are not at a table. Type join, or solo.")

    def _own_view(self) -> View:
        sight = self._sight()
        if sight.me == WATCHER:
            raise Refusal("You are watching, so you hold no cards.")
        if sight.view is None:
            raise Refusal("The cards have not been dealt yet.")
        return sight.view


def _others(sight: Sight) -> dict[int, str]:
    return {seat: name for seat, name in enumerate(sight.names) if seat != sight.me}


def _number(typed: str, most: int) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and int(typed) <= most):
        raise Refusal(f"That needs a number up to {most}, not {excerpt(typed)}.")
    return int(typed)


def _one_of(typed: str, *choices: str) -> str:
    if typed.lower() not in choices:
        raise unknown(_("Unknown choice: {given}."), typed, choices)
    return typed.lower()
