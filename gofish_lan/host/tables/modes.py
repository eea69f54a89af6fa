"""The four ways in which a table is run. Each mode says all that is different about it."""

from typing import NamedTuple


class Mode(NamedTuple):
    is_hosted: bool = False
    """The host seats the table and deals everybody in. There is no owner, and no match."""
    waits_for_the_absent: bool = False
    """Whoever is away is dealt in and waited for, and no bot steps in."""
    late_turns: int | None = None
    """When a person's clock has run out so many times in a row, a bot takes over their seat."""
    patience: float = 0
    """If set, there is no clock: after so many seconds with no sign of life, a bot steps in."""
    first_patience: float = 0
    """The same, for somebody who has given no sign of life at this table yet."""
    result_pauses: int = 0
    """How long a hosted table leaves a result up, counted in a bot's pauses."""


FRIENDS = Mode()
SLOW = Mode(waits_for_the_absent=True)
TOURNAMENT = Mode(is_hosted=True, late_turns=2, result_pauses=4)
LESSON = Mode(is_hosted=True, patience=90, first_patience=45, result_pauses=3)
