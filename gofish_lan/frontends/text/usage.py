"""Text mode's commands. Each is declared once, with its word, its topic and its line of help."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from gofish_lan.common.messages import Text
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.host.api.commands import Command

Topic = Literal[
    "playing", "tables", "setup", "options", "results", "people", "contests", "personal"
]
Handler = Callable[[Any, str], Answer]
"""It takes the `Typist` and the rest of the line, and returns what to say."""


class TextCommand(NamedTuple):
    topic: Topic
    usage: Text
    run: Handler
    takes_choice: bool
    """Small words around what follows are skipped, as in "add a shark bot"."""


COMMANDS: dict[str, TextCommand] = {}
"""The modules of `commands` fill it in."""


def command(
    word: str, topic: Topic, usage: Text, takes_choice: bool = False
) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        COMMANDS[word] = TextCommand(topic, usage, run, takes_choice)
        return run

    return register


def plain_command(word: str, topic: Topic, usage: Text, for_host: Command[None]) -> None:
    """One that takes nothing more, and that the news answers."""
    command(word, topic, usage)(lambda typist, rest: typist.do(for_host))
