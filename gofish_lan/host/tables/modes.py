"""A table is run in one of four modes: among friends, slow, in a tournament or in a lesson."""

from typing import NamedTuple


class Mode(NamedTuple):
    """A mode says all that is different about one way of running a table."""

    is_hosted: bool = False
    """The host seats the table and deals everybody in. There is no owner, and no match."""
    waits_for_the_absent: bool = False
    """Whoever is away is dealt in and waited for, and no bot steps in."""
    late_turns: int | None = None
    """When a person's clock has run out so many times in a row, a bot takes over their seat."""
    patience: float = 0
    """If this is set, there is no clock. A bot steps in after so many seconds without a key."""
    first_patience: float = 0
    """This is the patience with somebody who has given no sign of life at this table yet."""
    result_pauses: int = 0
    """A hosted table leaves a result up for this many of a bot's pauses."""


FRIENDS = Mode()
SLOW = Mode(waits_for_the_absent=True)
TOURNAMENT = Mode(is_hosted=True, late_turns=2, result_pauses=4)
LESSON = Mode(is_hosted=True, patience=90, first_patience=45, result_pauses=3)
