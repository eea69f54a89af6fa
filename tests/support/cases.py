"""Split a test's many cases between the quick run and the slow one."""

import pytest
from hypothesis import settings


def costly(test):
    """Hypothesis tries a quarter of its usual number of examples on this test."""
    return settings(max_examples=settings().max_examples // 4)(test)


def slow_except(cases, *quick):
    """Parameters for `parametrize`, each marked as slow unless it is one of `quick`."""
    assert all(each in cases for each in quick), "A quick case is not among the cases."
    return [case if case in quick else _slow(case) for case in cases]


def _slow(case):
    values = case if isinstance(case, tuple) else [case]
    return pytest.param(*values, marks=pytest.mark.slow)
