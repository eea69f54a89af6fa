"""What users install works away from the checkout."""

import shutil
import subprocess
import sys

import pytest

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


@pytest.mark.slow
@pytest.mark.parametrize(
    "package", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.needs("git"))]
)
async def test_an_install_hosts_a_game(service, tmp_path, package):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "gofish_lan", source / "gofish_lan")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "venv", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    host = await service("--pace", 0, command=[tmp_path / "venv" / "bin" / "gofish-lan"])
    ada = await host.player("Ada")
    await ada.does("l", "l", then="Bots: shark")
    ada.press("s")
    await ada.play_to_the_end()
    assert "def choose" in (await (await host.connect()).run("example-bot")).stdout
