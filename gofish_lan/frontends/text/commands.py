"""The commands of text mode. Each takes the rest of its line, and returns what to say."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import PRESETS, Rules, chosen_rules
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens.lobby import INVITING
from gofish_lan.frontends.screens.table_settings import SETTINGS, deck_line
from gofish_lan.frontends.text import decks, languages, people, reports
from gofish_lan.frontends.text.ask_in_progress import AskInProgress
from gofish_lan.frontends.text.helping import help_with
from gofish_lan.frontends.text.meaning import Phrasebook, not_understood, phrasebook_of
from gofish_lan.frontends.text.name_prompt import answer_prompt
from gofish_lan.frontends.text.reviewing import Reviewing
from gofish_lan.frontends.text.settings import change_setting
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.typed import Answer, choice_of, is_on, number_up_to
from gofish_lan.frontends.text.usage import USAGE
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Stage, TableView
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.rule_text import (
    LEVEL_NAMES,
    PRESET_LINES,
    next_bot_line,
    preset_name,
)

_LOG_LINES = 10
_MOST_REPEATED = 20
_TAKE_A_CHOICE = (
    *("solo", "level", "bot", "fish", "log", "pace", "aid"),
    *("next", "bell", "brief", "code"),
)
_PARTINGS = ("leave", "resign", "quit")


class Commands:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._do = session.do
        self._asking: AskInProgress | None = None
        self._reviewing: Reviewing | None = None
        self._reviewed_at: int | None = None
        """The game that was at the table then. Another one ends the review."""
        self._said: deque[str] = deque(maxlen=_MOST_REPEATED)
        self._has_typed = False
        self._commands: dict[str, Callable[[str], Answer]] = {
            **{setting.word: partial(self._setting, setting.word) for setting in SETTINGS},
            "tables": self._tables,
            "join": self._join,
            "solo": self._solo,
            "level": self._level,
            "watch": self._watch,
            "bot": self._bot,
            "rules": self._rules,
            "decks": lambda rest: decks.listed(session.snapshot.room.decks),
            "deck": self._deck,
            "birthday": self._birthday,
            "start": self._plainly(c.Deal()),
            "hand": self._hand,
            "turn": lambda rest: [reports.whose_turn(self._table(), self._dealt_view())],
            "score": self._score,
            "table": self._whole_table,
            "log": self._log,
            "ask": self._ask,
            "fish": self._fish,
            "hint": self._hint,
            "replace": self._plainly(c.ReplaceIdler()),
            "again": self._plainly(c.PlayAgain()),
            "reopen": self._plainly(c.Reopen()),
            "review": self._review,
            "next": self._next,
            "back": lambda rest: self._in_its_deck(self._current_review().backward()),
            "repeat": lambda rest: list(self._said),
            "brief": partial(people.brief, session),
            "say": partial(people.say, session),
            "mute": partial(people.mute, session),
            "unmute": partial(people.unmute, session),
            "ladder": partial(people.ladder, session),
            "standings": partial(people.standings, session),
            "tournament": partial(people.tournament, session),
            "name": partial(people.rename, session),
            "bell": partial(people.bell, session),
            "language": partial(languages.language, session),
            "who": partial(people.who, session),
            "invite": partial(people.invite, session),
            "history": partial(people.history, session),
            "rivals": partial(people.rivals, session),
            "code": partial(people.code, session),
            "accept": self._plainly(c.AcceptInvitation()),
            "resign": self._plainly(c.Resign()),
            "leave": self._leave,
            "help": partial(help_with, session),
            "quit": self._plainly(c.Quit()),
        }

    def note_said(self, lines: Sequence[str]) -> None:
        """Keep what was said since the last line that brought any answer, for `repeat`."""
        if lines and self._has_typed:
            self._said.clear()
            self._has_typed = False
        self._said += lines

    def obey(self, line: str) -> Answer:
        now, self._has_typed = self._session.snapshot, True
        if now.prompt:
            return answer_prompt(self._session, now.prompt, line)
        table, line = now.table, line.strip()
        view = table.view if table and now.stage is Stage.PLAYING and table.me != WATCHER else None
        asking = self._asking_at(table, view) if table and view else None
        # A family may be called "table" or "fish". Ctrl+C reads as quit, so that always works.
        if asking and line != "quit" and asking.is_answered_by(line):
            return asking.answer(line)
        meant = self._phrasebook.meant(line)
        if meant and not (meant.is_guess and asking and asking.is_whole_ask(line)):
            return self._run(meant.command, meant.rest)
        if asking and table and view:
            if not line and asking.quiz:
                return asking.quiz.lines()
            if not line:
                return reports.prompt(table, view) if view.turn == table.me else None
            if asking.quiz and not asking.names_a_player(line):
                return asking.answer(line)
            if asking.could_be_ask(line):
                return asking.ask(line)
        if line:
            raise not_understood(line, USAGE)
        return None

    def _run(self, command: str, rest: str) -> Answer:
        phrasebook, table = self._phrasebook, self._session.snapshot.table
        choice = phrasebook.choice(rest)
        names_the_table = table is not None and table.code in (rest.upper(), choice.upper())
        # "Leave the queens" must not cost a seat.
        if command in _PARTINGS and not (names_the_table or phrasebook.is_only_polite(rest)):
            # Translators: {word} is a command, such as leave.
            raise Refusal(_("To do that, type {word} by itself.", word=command))
        return self._commands[command](choice if command in _TAKE_A_CHOICE else rest)

    @property
    def _phrasebook(self) -> Phrasebook:
        return phrasebook_of(self._session.language)

    def _plainly(self, command: c.Command[None]) -> Callable[[str], Answer]:
        return lambda rest: self._do(command)

    # Finding a table

    def _tables(self, rest: str) -> Answer:
        return reports.tables(self._do(c.ListTables()))

    def _join(self, code: str) -> Answer:
        open_tables = (each.code for each in self._do(c.ListTables()) if each.state in INVITING)
        return self._do(c.Join(self._phrasebook.word(code) or next(open_tables, None)))

    def _solo(self, level: str) -> Answer:
        return self._do(c.PlaySolo(self._level_called(level) or None))

    def _level(self, typed: str) -> Answer:
        level = choice_of(self._level_called(typed), *LEVEL_NAMES)
        self._do(c.Prefer(level=level))
        return [next_bot_line(level)]

    def _level_called(self, typed: str) -> str:
        """In English or the player's language. The host refuses what is left as typed."""
        for level, name in LEVEL_NAMES.items():
            forms = (level, f"{level}s", f"{level}es", *self._session.language.forms(name))
            if words_of(typed) in map(words_of, forms):
                return level
        return typed

    def _watch(self, code: str) -> Answer:
        return self._do(c.Watch(self._phrasebook.word(code) or None))

    def _leave(self, rest: str) -> Answer:
        if self._session.snapshot.stage is Stage.PODIUM:
            self._do(c.Leave())
            return self._tables("")
        self._table()
        return self._do(c.Leave())

    # Before a game

    def _bot(self, level: str) -> Answer:
        if level.lower() == "remove":
            return self._do(c.RemoveBot())
        return self._do(c.AddBot(self._level_called(level) or None))

    def _rules(self, rest: str) -> Answer:
        table = self._table()
        if not rest:
            presets = [
                _("The preset {name}: {meaning}", name=name, meaning=PRESET_LINES[name])
                for name in (PRESETS if table.in_charge else ())
            ]
            return [
                *reports.settings(self._session.snapshot, table),
                *reports.every_rule(table),
                *presets,
            ]
        deck, practice, rest = decks.parted_from_rules(rest.replace(" =", "=").replace("= ", "="))
        words = rest.split()
        named = list(takewhile(lambda word: "=" not in word, words))
        preset = self._preset_called(" ".join(named))
        rules = chosen_rules(table.settings.rules, preset or None, words[len(named) :])
        deck = None if deck is None else decks.deck_called(self._session, deck)
        practises = None if practice is None else is_on(practice)
        self._do(c.Configure(rules=rules, deck=deck, practice=practises))
        was = table.settings
        if (
            rules != was.rules
            or deck not in (None, was.deck.name)
            or practises == (not was.practice)
        ):
            return None  # The news will tell it.
        return [
            reports.rules_in_short(table.settings.rules),
            *reports.unusual_cards(self._session.snapshot, table),
        ]

    def _preset_called(self, typed: str) -> str:
        """By its name in the player's language, or with a space for its hyphen."""
        for preset in PRESETS:
            name = self._session.language.say(preset_name(chosen_rules(Rules(), preset, [])))
            if words_of(typed) == words_of(name):
                return preset
        return "-".join(self._phrasebook.choice(typed).lower().split())

    def _setting(self, word: str, typed: str) -> Answer:
        return change_setting(self._session, self._table(), word, typed)

    def _deck(self, typed: str) -> Answer:
        if typed:
            return self._setting("deck", typed)
        chosen = deck_line(self._table().settings.deck)
        return [chosen, *decks.listed(self._session.snapshot.room.decks)]

    def _birthday(self, typed: str) -> Answer:
        self._do(c.GiveBirthday(typed))
        return [_("Thank you. Nobody sees it, and it is not kept.")]

    # During a game

    def _score(self, rest: str) -> Answer:
        now = self._session.snapshot
        if now.table:
            return reports.scoreboard(now.table, self._dealt_view())
        return (people.standings if now.room.tournament else people.ladder)(self._session, "")

    def _hand(self, rest: str) -> Answer:
        if self._session.snapshot.stage is not Stage.PLAYING and (reviewing := self._open_review):
            return self._in_its_deck(reviewing.hands())
        return [reports.hand(self._table(), self._own_view())]

    def _whole_table(self, rest: str) -> Answer:
        return reports.whole_table(self._table())

    def _log(self, typed: str) -> Answer:
        table, view = self._table(), self._dealt_view()
        everything = view.event_count
        wanted = (
            everything if typed.lower() == "all" else number_up_to(typed or str(_LOG_LINES), 9999)
        )
        lines = log_lines(view, table.names, everything - wanted)
        return [line.text for line in lines] or [_("No moves yet.")]

    def _ask(self, typed: str) -> Answer:
        return self._asking_at(self._table(), self._own_view()).ask(typed)

    def _asking_at(self, table: TableView, view: View) -> AskInProgress:
        if not (self._asking and self._asking.is_current(table, view)):
            self._asking = AskInProgress(self._session, table, view)
        return self._asking

    def _fish(self, typed: str) -> Answer:
        table, view = self._table(), self._own_view()
        self._session.check(c.TakeCard)
        any_card = typed.lower().strip("!") in ("", "fish")
        position = None if any_card else max(0, number_up_to(typed, view.pond) - 1)
        return self._do(c.TakeCard(table.game, view.step, position))

    def _hint(self, rest: str) -> Answer:
        hint = self._do(c.GetHint())
        return [*hint.facts, hint.advice]

    # After a game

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
        self._reviewing, self._reviewed_at = Reviewing(review), self._game
        if move := self._phrasebook.choice(typed):
            return self._in_its_deck(self._reviewing.hear(move))
        return self._in_its_deck(self._reviewing.summary(closing))

    def _next(self, typed: str) -> Answer:
        to_a_miss = bool(typed and choice_of(typed, "miss"))
        return self._in_its_deck(self._current_review().forward(to_a_miss))

    def _current_review(self) -> Reviewing:
        """After a game, `next` opens its review."""
        if reviewing := self._open_review:
            return reviewing
        if self._session.snapshot.stage is not Stage.RESULT:
            # Translators: The words review and history are typed, and stay in English.
            raise Refusal(_("No review is open: type review after a game, or history."))
        self._reviewing, self._reviewed_at = Reviewing(self._do(c.GetReview())), self._game
        return self._reviewing

    @property
    def _open_review(self) -> Reviewing | None:
        return self._reviewing if self._reviewed_at == self._game else None

    @property
    def _game(self) -> int | None:
        table = self._session.snapshot.table
        return table.game if table else None

    def _in_its_deck(self, lines: Sequence[Text]) -> Answer:
        assert self._reviewing is not None
        language = self._session.language.with_faces(faces_of(self._reviewing.review.deck))
        return [language.say(line) for line in lines]

    # What a command needs

    def _dealt_view(self) -> View:
        if view := self._table().view:
            return view
        raise Refusal(_("No game has begun here yet."))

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
