"""A program as a player in `simulate`. Whatever it does, the games go on."""

import io
import os
import shlex
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue
from random import Random

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import messages
from gofish_lan.frontends.bot.framing import JsonLines, Message
from gofish_lan.host.api.snapshots import LATE_ANSWERS, Limits

_EXITED = object()
_MOST_WAITING = 1000


class Program:
    def __init__(
        self, command: str, name: str, seconds: float, complain: Callable[[str], None]
    ) -> None:
        self.forced_moves = 0
        self._seconds = seconds
        self._complain = complain
        self._framing = JsonLines(Limits().line_length)
        self._feed = messages.GameFeed([])
        self._random = Random()
        self._late = 0
        self._exited = False
        self._answers: Queue[object] = Queue(_MOST_WAITING)
        self._outbox: Queue[bytes] = Queue(_MOST_WAITING)
        self._process = _start(command)
        # Threads, because pipes cannot be polled on Windows.
        for work in (self._read, self._write):
            threading.Thread(target=work, daemon=True).start()
        self._send(messages.hello(name, ""))

    def sit_down(self, names: Sequence[str], random: Random) -> "Program":
        self._feed, self._random = messages.GameFeed(names), random
        return self

    def choose(self, view: View) -> Ask:
        self._drop_stale_answers()
        self._send(*self._feed.news(view), messages.turn(view))
        for bad_so_far in range(messages.BAD_ANSWERS):
            if self._exited or self._late >= LATE_ANSWERS:
                break
            try:
                answer = self._answers.get(timeout=self._seconds)
            except Empty:
                self._late += 1
                self._scold(
                    f"No answer came within {self._seconds:g} seconds, so a random ask was made. "
                    "Did you end the line and flush the output?"
                )
                break
            if self._has_exited(answer):
                break
            self._late = 0
            try:
                return messages.read_answer(answer, view, bad_so_far)
            except Refusal as refusal:
                self._scold(str(refusal))
                if bad_so_far + 1 < messages.BAD_ANSWERS:
                    self._send(messages.turn(view))
        self.forced_moves += 1
        return self._random.choice(view.legal_asks())

    def game_over(self, view: View) -> None:
        self._send(*self._feed.news(view))

    def close(self) -> None:
        with suppress(Full):
            self._outbox.put_nowait(b"")
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _drop_stale_answers(self) -> None:
        for _ in range(self._answers.qsize()):
            if not self._has_exited(self._answers.get()):
                self._late = 0

    def _has_exited(self, answer: object) -> bool:
        if answer is _EXITED:
            self._exited = True
            self._complain("It has exited or crashed, so it asks at random from now on.")
        return self._exited

    def _scold(self, message: str) -> None:
        self._send(messages.error(message))
        self._complain(message)

    def _send(self, *news: Message) -> None:
        if news and not self._exited:
            with suppress(Full):
                self._outbox.put_nowait(b"".join(map(self._framing.encode, news)))

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as pipe:
            while data := self._outbox.get():
                pipe.write(data)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as pipe:
            while data := os.read(pipe.fileno(), io.DEFAULT_BUFFER_SIZE):
                for answer in self._framing.feed(data):
                    self._answers.put(answer)
        self._answers.put(_EXITED)


def _start(command: str) -> "subprocess.Popen[bytes]":
    try:
        words = command if os.name == "nt" else shlex.split(command)
        if not words:
            raise ValueError("no command follows exec:")
        return subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Refusal(f"Cannot run {excerpt(command, 200)}: {reason}.") from None
