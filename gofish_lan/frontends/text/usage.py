"""Each of text mode's commands is declared here once, with its word, topic and line of help."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from gofish_lan.common.messages import Text
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.host.api.commands import Command

Topic = Literal[
    "playing", "tables", "setup", "options", "results", "people", "contests", "personal"
]
Handler = Callable[[Any, str], Answer]
"""A handler takes the `Typist` and the rest of the line, and returns what to say."""


class TextCommand(NamedTuple):
    """A text command is what a typed word does, and how the help describes it."""

    topic: Topic
    usage: Text
    run: Handler
    drops_small_words: bool
    """If this is set, small words around what follows are skipped, as in "add a shark bot"."""


COMMANDS: dict[str, TextCommand] = {}
"""This has every command by its word. The modules of `commands` fill it in."""


def command(
    word: str, topic: Topic, usage: Text, drops_small_words: bool = False
) -> Callable[[Handler], Handler]:
    """Return a decorator that declares its function to be the command for this word."""

    def register(run: Handler) -> Handler:
        COMMANDS[word] = TextCommand(topic, usage, run, drops_small_words)
        return run

    return register


def plain_command(word: str, topic: Topic, usage: Text, for_host: Command[None]) -> None:
    """Declare a command that takes nothing more, and that the news answers."""
    command(word, topic, usage)(lambda typist, rest: typist.do(for_host))
