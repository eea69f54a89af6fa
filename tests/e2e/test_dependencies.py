"""The declared ranges admit no version that is known to break the host, or likely to."""

import tomllib
from importlib.metadata import requires, version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.support.tools import ROOT

REACHED_INTO = [
    *(x.stem.removesuffix("_internals") for x in sorted(ROOT.glob("gofish_lan/**/*_internals.py"))),
    "glin-profanity",  # The word filter reads its data files.
]


def allowed_everywhere(name, release):
    declared = [Requirement(line) for line in requires("gofish-lan")]
    return all(release in x.specifier for x in declared if x.name == name and not x.marker)


@pytest.mark.parametrize("name", ["asyncssh", "cryptography"])
def test_neither_half_of_ssh_may_move_past_the_major_version_that_is_tested(name):
    """The next cryptography may drop the DSA names that this asyncssh imports."""
    assert allowed_everywhere(name, version(name))
    assert not allowed_everywhere(name, f"{Version(version(name)).major + 1}.0")


@pytest.mark.parametrize("name", REACHED_INTO)
def test_a_library_whose_private_parts_are_used_is_pinned_to_the_tested_version(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"{name}=={version(name)}" in project["dependencies"]


def test_the_openskill_that_rates_ties_wrongly_is_ruled_out():
    assert not allowed_everywhere("openskill", "6.1.3")
