"""Check whether a table has room for somebody, and fill its seats with bots."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.api.session import NoSeatYet
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.bots import new_bots
from gofish_lan.host.tables.table import Table
from gofish_lan.language.catalogues import Language
from gofish_lan.values.table_settings import TableSettings

_MOST_MEMBERS = 2 * MAX_PLAYERS
"""Counting those who wait for a seat, a table takes as many as a split can seat."""


def is_overfull(table: Table) -> bool:
    """Return whether more players want the next game than it has seats."""
    return len(table.next_players) > table.settings.dealt_rules.most_seats


def check_room(table: Table) -> None:
    """Refuse unless one more player can sit down and be dealt in."""
    _check_open(table)
    if len(table.members) >= MAX_PLAYERS:
        raise NoSeatYet(_("Table {code} is full.", code=table.code), table.code)
    if table.playing:
        playing = _("Table {code} is already playing.")
        if not table.seats.attended:
            playing = _("Table {code} is keeping an unfinished game for its players.")
        raise NoSeatYet(playing.filled(code=table.code), table.code)
    check_deal(table.settings, len(table.members) + 1)


def check_room_to_wait(table: Table) -> None:
    """Refuse unless one more player can wait here for a later game."""
    _check_open(table)
    if len(table.members) >= _MOST_MEMBERS:
        raise Refusal(_("Table {code} is full.", code=table.code))


def check_deal(settings: TableSettings, members: int) -> None:
    """Refuse settings under which the cards would not go round."""
    rules = settings.dealt_rules
    rules.check_deal(rules.seats_for(members))


def add_bot(table: Table, level: str, language: Language) -> Player:
    bot = next(new_bots(level, table.members, language))
    table.seat(bot)
    return bot


def _check_open(table: Table) -> None:
    if table.mode.is_hosted:
        raise Refusal(_("The host chooses who sits at table {code}.", code=table.code))
