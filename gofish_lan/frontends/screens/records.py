"""A game from a file, ready to be stepped through."""

from gofish_lan.coach.review import Review, review
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.engine.record import Record
from gofish_lan.host.api.limits import NAME_COLUMNS


def reviewed(record: Record) -> Review:
    """Anybody may have written the file, so its names are cleaned."""
    names = [clip(clean(name), NAME_COLUMNS) for name in record.players]
    return review(record, [name or f"Seat {seat}" for seat, name in enumerate(names)])
