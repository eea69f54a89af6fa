"""Whole days of the product, with friends, a class and programs in one room.

A seed picks one step after another from `steps`, and every function in `checks` is run after each.
`crossings` names the situations that the days must contain. To add to any of the three, write one
function with the decorator from `registry`.
"""

import pytest

pytest.register_assert_rewrite("tests.day.checks")
