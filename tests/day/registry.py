"""The decorators that make a function part of every day."""

STEPS = {}
"""Each with its weight."""
CHECKS = []
SIGHT_CHECKS = []
COSTLY_CHECKS = []
CROSSINGS = []


class NotNow(Exception):
    """A step raises this if it has nothing to do, and another is picked."""


def step(weight=1, on_a_full_disk=None):
    """For `async def something(day)`. While nothing can be saved, it may have another weight."""

    def register(function):
        STEPS[function] = weight, weight if on_a_full_disk is None else on_a_full_disk
        return function

    return register


def check(function):
    """For `def something(day)`, which is run after every step."""
    CHECKS.append(function)
    return function


def sight_check(function):
    """For `def something(day, snapshot)`, which is run at the moment that anybody is shown one."""
    SIGHT_CHECKS.append(function)
    return function


def costly_check(function):
    """For `def something(day)`, which is run now and then, and at the end of the day."""
    COSTLY_CHECKS.append(function)
    return function


def crossing(function):
    """For `def something(day)`, which must be true after some step of some day."""
    CROSSINGS.append(function)
    return function
