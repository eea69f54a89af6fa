"""This module makes a pupil's file a player at one table of `contest`.

Every line that it writes is taken in order, and a late process is killed rather than heard later.
So nothing but lateness itself depends on timing.
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Self

from gofish_lan.common.process_trees import kill_tree, start_tree
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import launcher, messages
from gofish_lan.frontends.bot.framing import Garbled, Message
from gofish_lan.frontends.bot.piped_player import PipedPlayer
from gofish_lan.frontends.bot.pipes import EXITED, SILENCE, Pipes

CRASH, LATE, BAD = "crashes", "late_answers", "bad_answers"

_STARTS_A_TABLE = 5
_STARTING_SECONDS = 3
_LEAST_AVERAGE_SECONDS = 0.02
_MOST_STRAY_LINES = 200
_NEEDED_TO_START_PYTHON = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


@dataclass
class Faults:
    """Faults are what went wrong with a file, counted by kind."""

    forced_asks: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    causes: dict[str, str] = field(default_factory=dict)
    """This has the cause of the first fault of each kind."""

    def note(self, kind: str, cause: str) -> None:
        self.counts[kind] += 1
        self.causes.setdefault(kind, cause)

    def add(self, later: "Faults") -> None:
        self.forced_asks += later.forced_asks
        self.counts += later.counts
        for kind, cause in later.causes.items():
            self.causes.setdefault(kind, cause)


class Contestant(PipedPlayer):
    """A contestant is one file at one table. It starts its process again after a crash."""

    def __init__(self, file: Path, seconds: float, seed: str, folder: Path, absent: bool) -> None:
        """The file runs in `folder`. If `absent`, it is never started, and forfeits every game."""
        super().__init__()
        self.faults = Faults()
        self.asks = 0
        self.forfeits = False
        """This says whether the file has lost the present game, which random asks then finish."""
        self._file = file
        self._seconds = self._time_left = seconds
        # Each turn adds the average to the time that is left, and each answer uses some up.
        self._average = max(_LEAST_AVERAGE_SECONDS, seconds / 100)
        self._seed = seed
        self._folder = folder
        self._starts_left = 0 if absent else _STARTS_A_TABLE
        self._starting = False
        self._pipes: Pipes | None = None

    def sit_down(self, names: Sequence[str], random: Random) -> Self:
        if not self._pipes and self._starts_left:
            self._start()
        self.forfeits = not self._pipes
        return super().sit_down(names, random)

    def choose(self, view: View) -> Ask:
        if not self.forfeits:
            self._time_left += self._average
            if ask := self._own_ask(view):
                self.asks += 1
                return ask
        self.forfeits = True
        self.faults.forced_asks += 1
        return self._random.choice(view.legal_asks())

    def close(self) -> None:
        if self._pipes:
            self._pipes.close()
            kill_tree(self._pipes.process)
            self._pipes = None

    def _start(self) -> None:
        self._starts_left -= 1
        self._starting = True
        seed = f"{self._seed} {self._starts_left}"
        words = [sys.executable, "-P", "-X", "utf8", launcher.__file__, str(self._file), seed]
        self._pipes = Pipes(start_tree(words, self._folder, _environment(seed)))
        self._pipes.send(messages.hello(self._file.stem, ""))

    def _send(self, *news: Message) -> None:
        if self._pipes:
            self._pipes.send(*news)

    def _note_bad_answer(self, fault: str, advice: str) -> None:
        self.faults.note(BAD, fault)

    def _next_answer(self) -> object:
        """Return the next line of JSON. If none comes, close the process and note why."""
        pipes = self._pipes
        assert pipes is not None
        began = time.monotonic()
        allowed = min(self._seconds, self._time_left)
        deadline = began + allowed + (_STARTING_SECONDS if self._starting else 0)
        for _ in range(_MOST_STRAY_LINES):
            answer = pipes.receive(deadline - time.monotonic())
            if not isinstance(answer, Garbled):
                break
            # It is most likely a print(). Asking again would get two answers to one turn.
            self.faults.note(BAD, answer.complaint)
        if not self._starting:
            self._time_left -= time.monotonic() - began
        self._starting = False
        if answer is EXITED:
            pipes.await_exit()
            self.faults.note(CRASH, pipes.last_error() or "It ended without answering.")
            self.close()
        elif answer is SILENCE:
            self._disqualify(LATE, self._why_late(allowed))
        elif isinstance(answer, Garbled):
            self._disqualify(CRASH, "It was stopped, because it printed without end.")
        return answer if self._pipes else SILENCE

    def _why_late(self, allowed: float) -> str:
        if allowed < self._seconds * 0.9:
            return f"It is too slow: answers may take {self._average:g} seconds on average."
        return f"No answer came within {self._seconds:g} seconds. Does it loop or wait for ever?"

    def _disqualify(self, kind: str, cause: str) -> None:
        """Note a fault after which the file is not started again at this table."""
        self.faults.note(kind, cause)
        self._starts_left = 0
        self.close()


def _environment(seed: str) -> dict[str, str]:
    """Return a file's environment. It is not the teacher's, which may hold passwords and keys."""
    return {name: os.environ[name] for name in _NEEDED_TO_START_PYTHON if name in os.environ} | {
        # The launcher must find its package, however that was installed.
        "PYTHONPATH": str(Path(launcher.__file__).parents[3]),
        "PYTHONHASHSEED": "0",
        # With a thread for each core, numpy would not fit in the memory that a file is allowed.
        "OPENBLAS_NUM_THREADS": "1",
        "GOFISH_SEED": seed,
    }
