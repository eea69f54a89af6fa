"""What some tests need besides Python. A test names its tools with `@pytest.mark.needs`."""

import os
import secrets
import shutil
import subprocess
from functools import cache
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]

_PROGRAMS = {
    "ssh": ["ssh"],
    "putty": ["plink"],
    "dropbear": ["dbclient"],
    "chromium": ["chromium", "chromium-browser"],
    "webkit": ["WebKitWebDriver"],
    "xvfb": ["Xvfb"],
    "zbar": ["zbarimg"],
    "ip": ["ip"],
    "git": ["git"],
    "setpriv": ["setpriv"],
    "wine": ["wine"],
    "wineserver": ["wineserver"],
}
_FILES = {
    "axe-core": (ROOT / ".ci/js/node_modules/axe-core/axe.min.js", ".ci/js/check"),
    "windows-python": (ROOT / ".windows/built", ".ci/windows"),
}
"""Each with the script that makes it."""
_FOR_FIXTURES = {
    "chromium": ["chromium"],
    "webkit": ["webkit", "xvfb"],
    "pupil": ["ssh"],
    "machine": ["ip", "namespaces"],
    "windows": ["wine", "wineserver", "windows-python"],
}
"""A test that uses one of these fixtures need not name its tools."""

_named = []


def prepare_for(test):
    """Lets this test use its tools. Returns why it cannot run here, if it lacks one."""
    _named[:] = [tool for marker in test.iter_markers("needs") for tool in marker.args]
    _named.extend(tool for name in test.fixturenames for tool in _FOR_FIXTURES.get(name, ()))
    return next(filter(None, map(_why_missing, _named)), None)


def path_of(tool):
    """So that a test that forgets to name a tool fails even on a machine that has it."""
    if "PYTEST_CURRENT_TEST" in os.environ:
        assert tool in _named, f'Mark this test with @pytest.mark.needs("{tool}").'
    return _find(tool)


def _find(tool):
    if tool in _FILES:
        path, _script = _FILES[tool]
        return path if path.exists() else None
    return next(filter(None, map(shutil.which, _PROGRAMS[tool])), None)


@cache
def _why_missing(tool):
    if tool == "namespaces":
        return None if _can_make_namespaces() else "making network namespaces takes root"
    if tool == "open-spiel":
        return None if find_spec("pyspiel") else "open-spiel is missing: run uv sync --all-groups"
    if _find(tool):
        return None
    if tool in _FILES:
        _path, script = _FILES[tool]
        return f"{tool} is missing: run {script}"
    return f"{tool} is missing: there is no {_PROGRAMS[tool][0]} on the PATH"


def _can_make_namespaces():
    name = f"gofish-{secrets.token_hex(4)}"
    if subprocess.run(["ip", "netns", "add", name], capture_output=True).returncode:
        return False
    subprocess.run(["ip", "netns", "delete", name], check=True)
    return True
