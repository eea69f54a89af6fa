"""This module makes a program a player in `simulate`.

Once the program has made one ask, the games go on whatever it does.
"""

import os
import shlex
import subprocess
from collections.abc import Callable
from functools import partial

from gofish_lan.common.process_trees import Process
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import messages
from gofish_lan.frontends.bot.framing import Message
from gofish_lan.frontends.bot.piped_player import PipedPlayer
from gofish_lan.frontends.bot.pipes import EXITED, SILENCE, Pipes
from gofish_lan.host.api.limits import LATE_ANSWERS

_STANDARD_ERROR = 2


class Program(PipedPlayer):
    """A program is one `exec:` command. Its process lives for the whole run."""

    def __init__(
        self, command: str, name: str, seconds: float, seed: int, complain: Callable[[str], None]
    ) -> None:
        """`complain` tells the person who runs the simulation of a fault."""
        super().__init__()
        self.forced_moves = 0
        self._command = command
        self._seconds = seconds
        self._complain = complain
        self._late = 0
        self._exited = False
        self._has_played = False
        process = _start(command, f"{seed} {name}")
        self._pipes = Pipes(process, echo=partial(os.write, _STANDARD_ERROR))
        self._pipes.send(messages.hello(name, ""))

    def choose(self, view: View) -> Ask:
        self._drop_stale_answers()
        if ask := self._own_ask(view):
            self._has_played = True
            return ask
        self.forced_moves += 1
        return self._random.choice(view.legal_asks())

    def close(self) -> None:
        self._pipes.close()
        if self._pipes.await_exit() is None:
            self._pipes.process.kill()
            self._pipes.process.wait()

    def _send(self, *news: Message) -> None:
        self._pipes.send(*news)

    def _note_bad_answer(self, fault: str, advice: str) -> None:
        self._complain(f"{fault} {advice}")

    def _next_answer(self) -> object:
        if self._exited or self._late >= LATE_ANSWERS:
            return SILENCE
        answer = self._pipes.receive(self._seconds)
        if answer is SILENCE:
            self._late += 1
            complaint = (
                f"No answer came within {self._seconds:g} seconds, so a random ask was made. "
                "Did you end the line and flush the output?"
            )
            self._send(messages.error(complaint))
            self._complain(complaint)
        else:
            self._late = 0
        return SILENCE if self._has_exited(answer) else answer

    def _drop_stale_answers(self) -> None:
        """Drop what came after its turn had passed. It shows that the program is alive, though."""
        for answer in self._pipes.waiting():
            if not self._has_exited(answer):
                self._late = 0

    def _has_exited(self, answer: object) -> bool:
        """Note whether this answer is the program's end, and refuse one that never played."""
        if answer is EXITED:
            self._exited = True
            self._pipes.close()
            if not self._has_played:
                status = self._pipes.await_exit()
                how = (
                    "it closed its output." if status is None else f"its exit status was {status}."
                )
                cause = self._pipes.last_error() or how
                raise Refusal(f"{excerpt(self._command, 200)} ended before its first ask: {cause}")
            self._complain("It has exited or crashed, so it asks at random from now on.")
        return self._exited


def _start(command: str, seed: str) -> Process:
    # The order of a Python set of strings would otherwise differ from run to run.
    environment = {"PYTHONHASHSEED": "0", **os.environ, "GOFISH_SEED": seed}
    try:
        words = command if os.name == "nt" else shlex.split(command)
        if not words:
            raise ValueError("no command follows exec:")
        pipe = subprocess.PIPE
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Refusal(f"Cannot run {excerpt(command, 200)}: {reason}.") from None
