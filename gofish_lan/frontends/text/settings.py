"""These commands change a table's settings. They follow from `screens/table_settings.py`."""

from collections.abc import Sequence

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import unknown
from gofish_lan.frontends.screens.table_settings import SETTINGS, Setting
from gofish_lan.frontends.text.decks import deck_called
from gofish_lan.frontends.text.meaning import phrasebook_of
from gofish_lan.frontends.text.names import seats_called, without_aliases
from gofish_lan.frontends.text.typed import Answer, number_up_to
from gofish_lan.frontends.text.vocabulary import vocabulary_of
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import TableView

_LONGEST_CLOCK = 3600


def change_setting(session: Session, table: TableView, word: str, typed: str) -> Answer:
    now = session.snapshot
    settings = [setting for setting in SETTINGS if setting.word == word]
    setting, value = _meant(session, table, settings, typed or "on")
    session.do(setting.command(value))
    is_change = value != setting.value_in(table.settings)
    # The news tells of a change.
    return None if is_change else [setting.chosen(now, table).meaning]


def _meant(
    session: Session, table: TableView, settings: Sequence[Setting], typed: str
) -> tuple[Setting, object]:
    """Return the setting and the value that were typed. Several settings may share a word."""
    options = [
        (each, option) for each in settings for option in each.options(session.snapshot, table)
    ]
    # A choice counts as it was typed, or without its small words.
    spellings = {typed.casefold(), phrasebook_of(session.language).choice(typed).casefold()}
    for setting, option in options:
        if option.typed.casefold() in spellings:
            return setting, option.value
    # Some values may also be typed loosely, or need not be in the list.
    setting = settings[0]
    match setting.field:
        case "deck":
            return setting, deck_called(session, typed)
        case "turn_seconds":
            return setting, number_up_to(typed, _LONGEST_CLOCK)
        case "first_dealer":
            names = dict(enumerate(table.names))
            vocabulary = vocabulary_of(session.language)
            called = seats_called(without_aliases(typed, table.seats), names, vocabulary)
            if len(called) == 1:
                return setting, table.seats[called[0]].id
    raise unknown(
        _("Unknown choice: {given}."), typed, [option.typed for _setting, option in options]
    )
