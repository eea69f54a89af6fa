"""This module finds what a typed line means, and carries it out.

A line can mean several things, so they are tried in order: a yes or no that the host waits for, a
name at the name prompt, the reply to a question back or the letter of an option, a command, an
option by its name, and last an ask without the word "ask".
"""

from collections.abc import Sequence

import gofish_lan.frontends.text.commands  # noqa: F401
from gofish_lan.common.messages import _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.ask_in_progress import AskInProgress
from gofish_lan.frontends.text.meaning import not_understood
from gofish_lan.frontends.text.name_prompt import answer_prompt
from gofish_lan.frontends.text.practice import LetteredQuestion
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.host.api.commands import Command
from gofish_lan.host.api.session import NeedsYes
from gofish_lan.host.api.snapshots import Stage

_PARTINGS = ("leave", "resign", "quit")


class Interpreter(Typist):
    """An interpreter obeys one player's lines, and returns what to say to each."""

    was_practising = False
    """This is kept since, after a sign-out, a letter may answer a question that was still open."""
    _has_typed = False
    _on_yes: Command[None] | None = None
    """This is the command that the host has just asked about.

    Only the very next line can say yes.
    """

    def note_said(self, lines: Sequence[str]) -> None:
        """Keep what was said for `repeat`, in place of what came before the last typed line."""
        if lines and self._has_typed:
            self.said.clear()
            self._has_typed = False
        self.said += lines

    def obey(self, line: str) -> Answer:
        self._has_typed = True
        on_yes, self._on_yes = self._on_yes, None
        reply = self.phrasebook.in_english(line) if on_yes else None
        if on_yes and reply in ("yes", "y"):
            return self.do(on_yes)
        if on_yes and reply in ("no", "n"):
            return [_("Nothing has changed.")]
        try:
            return self._obey(line)
        except NeedsYes as refusal:
            self._on_yes = refusal.then
            return [sentences(refusal.question, _("Type yes or no."))]

    def _obey(self, line: str) -> Answer:
        now = self.session.snapshot
        if now.prompt and self.was_practising and len(line.strip()) == 1:
            raise Refusal(_("That question has gone."))
        if now.prompt:
            return answer_prompt(self.session, now.prompt, line)
        table, line = now.table, line.strip()
        view = table.view if table and now.stage is Stage.PLAYING and table.me != WATCHER else None
        asking = self.asking_at(table, view) if table and view else None
        # A family may be called "table" or "fish". Ctrl+C reads as quit, so that always works.
        if asking and line != "quit" and asking.is_answered_by(line):
            return asking.answer(line)
        question = None if asking and asking.quiz else self.hosts_question()
        if question and (option := question.by_letter(line)) is not None:
            return self.answer(question, option)
        meant = self.phrasebook.meant(line)
        is_an_ask = meant and meant.is_guess and asking and asking.is_whole_ask(line)
        if meant and meant.command in COMMANDS and not is_an_ask:
            return self._run(meant.command, meant.rest)
        if question and (option := question.by_letter_or_name(line)) is not None:
            return self.answer(question, option)
        if not line:
            return self._prompt_again(asking, question)
        if asking and asking.quiz and not asking.names_a_player(line):
            return asking.answer(line)
        if asking and asking.could_be_ask(line):
            return asking.ask(line)
        if question and question.is_typed:
            raise question.not_an_answer()
        if table and table.practises and len(line) == 1 and line.isalpha():
            raise Refusal(_("No question is waiting for that letter."))
        raise not_understood(line, COMMANDS)

    def _prompt_again(
        self, asking: AskInProgress | None, question: LetteredQuestion | None
    ) -> Answer:
        """Answer an empty line with the question or the turn that is waiting."""
        if asking and asking.quiz:
            return asking.quiz.about_own_card()
        table, lines = self.session.snapshot.table, question.from_the_host() if question else []
        if asking and table and table.view and table.view.turn == table.me:
            lines += reports.prompt(table, table.view)
        return lines

    def _run(self, word: str, rest: str) -> Answer:
        phrasebook, table = self.phrasebook, self.session.snapshot.table
        choice = phrasebook.choice(rest)
        names_the_table = table is not None and table.code in (rest.upper(), choice.upper())
        # "Leave the queens" must not cost a seat.
        if word in _PARTINGS and not (names_the_table or phrasebook.is_only_polite(rest)):
            # Translators: {word} is a command, such as leave.
            raise Refusal(_("To do that, type {word} by itself.", word=word))
        return COMMANDS[word].run(self, choice if COMMANDS[word].drops_small_words else rest)
