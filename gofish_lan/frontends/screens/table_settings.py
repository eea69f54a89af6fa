"""The settings of a waiting room."""

from collections.abc import Callable
from typing import Any

from gofish_lan.common.messages import Text, _
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens.fields import Field, choice_field, rule_fields
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.rule_text import (
    AID_LINES,
    ANSWER_LINES,
    LEVEL_LINES,
    LEVEL_NAMES,
    PACE_LINES,
    PACE_NAMES,
    PRACTICE_LINES,
    PRIVATE_LINE,
    SLOW_LINE,
)
from gofish_lan.narration.words import seconds_counted
from gofish_lan.values.table_settings import DealPasses, MemoryAid, TableSettings

_CLOCKS = (0, 10, 20, 30, 60, 120)
_LATER_DEALERS: dict[DealPasses, Text] = {"left": _("next on the left"), "winner": _("the winner")}
_AIDS: dict[MemoryAid, Text] = {
    "none": _("the full log"),
    "hints": _("hints"),
    "memory": _("memory game"),
}


def table_fields(
    snapshot: Snapshot, table: TableView, do: Callable[[c.Command[Any]], object]
) -> tuple[list[Field], list[Field]]:
    """The usual ones, and the rarer ones."""
    settings = table.settings
    dealers: dict[str, Text] = {"random": _("at random"), "birthday": _("next birthday")}
    dealers |= {seat.id: seat.name for seat in table.seats}
    seconds = sorted({*_CLOCKS, settings.turn_seconds})
    clocks: dict[float | None, Text] = {x: seconds_counted(x) if x else _("off") for x in seconds}
    clocks[None] = _("slow: a week")
    game, *rules = rule_fields(settings.rules, len(table.seats), lambda x: do(c.Configure(rules=x)))
    decks = {deck.name: faces_of(deck).title for deck in (*snapshot.room.decks, settings.deck)}
    usual = [
        game,
        choice_field(
            _("Cards"),
            decks,
            settings.deck.name,
            _("What the cards show."),
            lambda chosen: do(c.Configure(deck=chosen)),
        ),
        *([_practice_field(settings, do)] if faces_of(settings.deck).can_be_practised else []),
        choice_field(
            _("Pace"),
            PACE_NAMES,
            settings.pace,
            PACE_LINES[settings.pace],
            lambda chosen: do(c.Configure(pace=chosen)),
        ),
        choice_field(
            _("Turn clock"),
            clocks,
            None if settings.slow else settings.turn_seconds,
            SLOW_LINE if settings.slow else _("When the clock runs out, a move is made for you."),
            lambda chosen: do(c.Configure(turn_seconds=chosen, slow=chosen is None)),
        ),
    ]
    fields = [
        *rules,
        choice_field(
            _("First dealer"),
            dealers,
            settings.first_dealer if settings.first_dealer in dealers else "random",
            _("Who deals first. The player to their left begins."),
            lambda chosen: do(c.Configure(first_dealer=chosen)),
        ),
        choice_field(
            _("Later dealers"),
            _LATER_DEALERS,
            settings.deal_passes,
            _("Who deals when you play again."),
            lambda chosen: do(c.Configure(deal_passes=chosen)),
        ),
        choice_field(
            _("Answers"),
            {True: _("by hand"), False: _("at once")},
            settings.answers_by_hand,
            ANSWER_LINES[settings.answers_by_hand],
            lambda chosen: do(c.Configure(answers_by_hand=chosen)),
        ),
        choice_field(
            _("Who may join"),
            {False: _("anybody"), True: _("private")},
            settings.private,
            PRIVATE_LINE.filled(code=table.code)
            if settings.private
            else _("It is in the lobby's list."),
            lambda chosen: do(c.Configure(private=chosen)),
        ),
        choice_field(
            _("Memory"),
            _AIDS,
            settings.memory_aid,
            AID_LINES[settings.memory_aid],
            lambda chosen: do(c.Configure(memory_aid=chosen)),
        ),
    ]
    if table.me != WATCHER and (me := snapshot.me):
        meaning = _("The next bot is a {level}, {manner}.")
        fields.append(
            choice_field(
                _("New bots"),
                LEVEL_NAMES,
                me.level,
                meaning.filled(level=LEVEL_NAMES[me.level], manner=LEVEL_LINES[me.level]),
                lambda chosen: do(c.Prefer(level=chosen)),
            )
        )
    return usual, fields


def _practice_field(settings: TableSettings, do: Callable[[c.Command[Any]], object]) -> Field:
    return choice_field(
        _("Practice"),
        {False: _("off"), True: _("on")},
        settings.practice,
        PRACTICE_LINES[settings.practice],
        lambda chosen: do(c.Configure(practice=chosen)),
    )
