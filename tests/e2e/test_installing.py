"""What users install works away from the checkout."""

import re
import shutil
import subprocess
import sys
from itertools import product
from urllib.parse import urljoin

import pytest
from aiohttp import ClientSession

from tests.support.manual import PAGES, commands
from tests.support.tools import ROOT, path_of

UV = ROOT / ".ci" / "uv"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def as_wheel(source):
    run(UV, "build", "--wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = [path_of("git"), "-c", "user.name=Test", "-c", "user.email=test@localhost"]
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "-m.", cwd=source)
    return f"git+{source.as_uri()}"


def in_place(source):
    return "."


def by_the_readme(package, source, place):
    """Its command, but for the package, and for the host, which the test starts itself."""
    installing, _host = commands(PAGES[0])[0].rsplit(" && ", 1)
    installing = installing.replace("python3", sys.executable).removesuffix(".") + str(package)
    run("bash", "-c", installing, cwd=source)
    return source / ".venv" / "bin" / "gofish-lan"


def as_a_tool(package, source, place):
    folders = [f"UV_TOOL_DIR={place}", f"UV_TOOL_BIN_DIR={place / 'bin'}"]
    run("env", *folders, UV, "tool", "install", "--python", sys.executable, package, cwd=source)
    return place / "bin" / "gofish-lan"


@pytest.mark.slow
@pytest.mark.needs("git")
@pytest.mark.parametrize(
    ("package", "install"),
    [
        *product([as_wheel, as_git_url], [by_the_readme, as_a_tool]),
        (in_place, by_the_readme),
    ],
)
async def test_an_install_hosts_a_game(service, tmp_path, package, install):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "gofish_lan", source / "gofish_lan")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    command = install(package(source), source, tmp_path / "tools")
    shutil.rmtree(source / "gofish_lan")

    host = await service("--pace", 0, "--deck", "sea-creatures", command=[command])
    ada = await host.player("Ada")
    await ada.does("l", "l", then="Bots: shark")
    await ada.does("s", then="▄▄▄▄▄▄")
    await ada.play_to_the_end()
    assert "def choose" in (await (await host.connect()).run("example-bot")).stdout
    await (await host.text()).says("language de", then="Deutsch")
    async with ClientSession(raise_for_status=True) as browser:
        page = await (await browser.get(host.url)).text()
        files = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        assert len([await (await browser.get(urljoin(host.url, x))).read() for x in files]) > 1
