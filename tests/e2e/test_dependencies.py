"""The declared ranges admit no version that is known to break the host, or likely to."""

from importlib.metadata import requires, version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version


def allowed_everywhere(name, release):
    declared = [Requirement(line) for line in requires("gofish-lan")]
    return all(release in x.specifier for x in declared if x.name == name and not x.marker)


@pytest.mark.parametrize("name", ["asyncssh", "cryptography"])
def test_neither_half_of_ssh_may_move_past_the_major_version_that_is_tested(name):
    """The next cryptography may drop the DSA names that this asyncssh imports."""
    assert allowed_everywhere(name, version(name))
    assert not allowed_everywhere(name, f"{Version(version(name)).major + 1}.0")


def test_the_openskill_that_rates_ties_wrongly_is_ruled_out():
    assert not allowed_everywhere("openskill", "6.1.3")
