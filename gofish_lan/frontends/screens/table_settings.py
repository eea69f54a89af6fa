"""Each of a table's settings is declared here, once.

Its row in the waiting room, its typed command and its announcement all follow from that.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from gofish_lan.common.messages import Text, _, pgettext, sentences
from gofish_lan.decks.deck import Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.frontends.screens.fields import Field, choice_field
from gofish_lan.frontends.screens.practice import HOW_PRACTICE_GOES
from gofish_lan.host.api.commands import Configure
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.rule_text import match_goal, private_line
from gofish_lan.narration.words import seconds_counted
from gofish_lan.values.table_settings import TableSettings

_CLOCKS = (0, 10, 20, 30, 60, 120)


class Option(NamedTuple):
    """An option is one value that a setting can have."""

    value: object
    typed: str
    """In text mode, this is typed after the setting's word."""
    name: Text
    meaning: Text
    """The meaning is a whole sentence, which also announces a change to this option."""


class Setting(NamedTuple):
    field: str
    """This is the setting's name in `TableSettings` and in `Configure`."""
    word: str
    """This is its command in text mode."""
    label: Text
    usage: Text
    options: Callable[[Snapshot, TableView], list[Option]]
    is_rare: bool = True
    """A rare setting stays behind More."""
    is_always_told: bool = False
    """Text mode tells such a setting to whoever sits down, even if it is as usual."""

    def chosen(self, snapshot: Snapshot, table: TableView) -> Option:
        options = self.options(snapshot, table)
        value = self.value_in(table.settings)
        return next((option for option in options if option.value == value), options[0])

    def value_in(self, settings: TableSettings) -> object:
        value = getattr(settings, self.field)
        return value.name if isinstance(value, Deck) else value

    def command(self, value: object) -> Configure:
        changes: dict[str, Any] = {self.field: value}
        return Configure(**changes)


def _always(*options: Option) -> Callable[[Snapshot, TableView], list[Option]]:
    return lambda snapshot, table: list(options)


def _decks(snapshot: Snapshot, table: TableView) -> list[Option]:
    decks = {deck.name: deck for deck in (*snapshot.room.decks, table.settings.deck)}
    return [
        Option(name, name, faces_of(deck).title, deck_line(deck)) for name, deck in decks.items()
    ]


def _practice(snapshot: Snapshot, table: TableView) -> list[Option]:
    on = sentences(_("Practice is on."), HOW_PRACTICE_GOES)
    if not faces_of(table.settings.deck).can_be_practised:
        on = _("Practice is on, but this deck has nothing to practise.")
    return [Option(False, "off", _("off"), _("Practice is off.")), Option(True, "on", _("on"), on)]


def _clocks(snapshot: Snapshot, table: TableView) -> list[Option]:
    options = [Option(0, "off", _("off"), _("There is no turn clock."))]
    for seconds in sorted({*_CLOCKS, table.settings.turn_seconds} - {0}):
        time = seconds_counted(seconds)
        meaning = _("Each move has {time}.", time=time)
        options.append(Option(seconds, f"{seconds:g}", time, meaning))
    return options


def _matches(snapshot: Snapshot, table: TableView) -> list[Option]:
    options = [Option(0, "off", _("off"), _("There is no match: the wins are just counted."))]
    for wins in sorted({2, 3, 5, table.settings.wins_needed} - {0}):
        name = _("first to {wins}", wins=wins)
        options.append(Option(wins, str(wins), name, match_goal(wins)))
    return options


def _first_dealers(snapshot: Snapshot, table: TableView) -> list[Option]:
    by_birthday = _("The first dealer is whoever's birthday is next.")
    return [
        Option("random", "random", _("at random"), _("The first dealer is chosen at random.")),
        Option("birthday", "birthday", _("next birthday"), by_birthday),
        *(
            Option(seat.id, seat.name, seat.name, _("The first dealer is {name}.", name=seat.name))
            for seat in table.seats
        ),
    ]


def _privacy(snapshot: Snapshot, table: TableView) -> list[Option]:
    private = private_line(table.code)
    return [
        Option(False, "off", _("anybody"), _("The table is in the lobby's list.")),
        Option(True, "on", _("private"), private),
    ]


_DEALER_USAGE = _("dealer NAME, random or birthday; dealer left or winner for later games.")

SETTINGS = (
    Setting(
        "deck",
        "deck",
        _("Cards"),
        _("deck NAME: choose what the cards show."),
        _decks,
        is_rare=False,
    ),
    Setting(
        "practice",
        "practice",
        _("Practice"),
        _("practice on or off: pick a card's family before you ask with it."),
        _practice,
        is_rare=False,
    ),
    Setting(
        "pace",
        "pace",
        _("Pace"),
        _("pace relaxed, usual or quick: set how long bots take."),
        _always(
            Option(
                "relaxed",
                "relaxed",
                pgettext("pace", "relaxed"),
                _("Bots take twice their usual time."),
            ),
            Option("usual", "usual", pgettext("pace", "usual"), _("Bots take their usual time.")),
            Option(
                "quick",
                "quick",
                pgettext("pace", "quick"),
                _("Bots hardly wait, and your answers and fishing are done for you."),
            ),
        ),
        is_rare=False,
    ),
    Setting(
        "turn_seconds",
        "clock",
        _("Turn clock"),
        _("clock SECONDS: set the turn clock; 0 turns it off."),
        _clocks,
        is_rare=False,
    ),
    Setting(
        "wins_needed",
        "match",
        _("Match"),
        _("match 2, 3, 5 or off: set how many wins take the match."),
        _matches,
        is_rare=False,
    ),
    Setting(
        "first_dealer",
        "dealer",
        _("First dealer"),
        _DEALER_USAGE,
        _first_dealers,
        is_always_told=True,
    ),
    Setting(
        "deal_passes",
        "dealer",
        _("Later dealers"),
        _DEALER_USAGE,
        _always(
            Option("left", "left", _("next on the left"), _("Then the deal goes to the left.")),
            Option("winner", "winner", _("the winner"), _("Then the deal goes to the winner.")),
        ),
        is_always_told=True,
    ),
    Setting(
        "answers_by_hand",
        "answers",
        _("Answers"),
        _("answers on or off: let those with a screen say Go fish themselves."),
        _always(
            Option(
                True,
                "on",
                _("by hand"),
                _("Whoever is asked has three seconds to answer for themselves."),
            ),
            Option(False, "off", _("at once"), _("Every ask is answered at once.")),
        ),
    ),
    Setting(
        "private",
        "private",
        _("Who may join"),
        _("private on or off: keep the table out of the lobby's list."),
        _privacy,
    ),
    Setting(
        "slow",
        "slow",
        _("Slow table"),
        _("slow on or off: let the table wait a week for each move."),
        _always(
            Option(False, "off", _("off"), _("The game is played in one sitting.")),
            Option(
                True,
                "on",
                _("on"),
                _("A slow table waits a week for each move, and no bot steps in."),
            ),
        ),
    ),
    Setting(
        "memory_aid",
        "aid",
        _("Memory"),
        _("aid none, hints or memory: allow hints, or hide the old log."),
        _always(
            Option(
                "none",
                "none",
                _("the full log"),
                _("The log shows every move. Hints are only for games against bots."),
            ),
            Option(
                "hints",
                "hints",
                _("hints"),
                _("A hint shows what the asks have given away, and suggests an ask."),
            ),
            Option(
                "memory",
                "memory",
                _("memory game"),
                _("The log shows only the last round. The rest is up to your memory!"),
            ),
        ),
        is_always_told=True,
    ),
)


def told_settings(snapshot: Snapshot, table: TableView) -> list[Text]:
    """Tell the settings that somebody who sits down should know."""
    return [
        setting.chosen(snapshot, table).meaning
        for setting in SETTINGS
        if setting.is_always_told or is_unusual(setting, table.settings)
    ]


def is_unusual(setting: Setting, settings: TableSettings) -> bool:
    return setting.value_in(settings) != setting.value_in(TableSettings(settings.rules))


def changed_settings(snapshot: Snapshot, table: TableView, before: TableSettings) -> list[Text]:
    return [
        setting.chosen(snapshot, table).meaning
        for setting in SETTINGS
        if setting.value_in(before) != setting.value_in(table.settings)
    ]


def setting_field(setting: Setting, session: Session, table: TableView) -> Field:
    """Make the setting's row in the waiting room."""
    options = setting.options(session.snapshot, table)
    chosen = setting.chosen(session.snapshot, table)
    return choice_field(
        setting.label,
        {option.value: option.name for option in options},
        chosen.value,
        chosen.meaning,
        lambda value: session.do(setting.command(value)),
    )


def deck_line(deck: Deck) -> Text:
    return _("The deck is {deck}.", deck=faces_of(deck).title)
