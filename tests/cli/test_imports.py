"""A command that only reads the data must not wait for libraries that it does not use."""

import subprocess
import sys

import pytest

from gofish_lan.transports.ssh.keys import host_key
from tests.store.samples import frozen
from tests.support.hosts import GOFISH

HEAVY = {"aiohttp", "asyncssh", "babel", "bs4", "numpy", "openpyxl", "textual", "zeroconf"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "needed"),
    [
        ("export", set()),
        ("export --csv", set()),
        ("export --answers", set()),
        ("export --marks", set()),
        ("export --xlsx --output out", {"numpy"}),
        ("report --output out", set()),
        ("players list", set()),
        ("players slips --output out", set()),
        ("backup out", set()),
    ],
)
def test_a_reader_imports_no_heavy_library_that_it_does_not_need(tmp_path, command, needed):
    host_key(folder := frozen(tmp_path / "data", 3).parent)
    arguments = [sys.executable, "-X", "importtime", *GOFISH[1:], *command.split()]
    done = subprocess.run(
        [*arguments, "--data-dir", folder], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "sqlite3" in imported
    assert imported & HEAVY == needed
