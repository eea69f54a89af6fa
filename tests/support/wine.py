"""The Python for Windows that `.ci/windows` builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

_BUILT = Path(__file__).parents[2] / ".windows"
_SECONDS = 300
_QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
# Wine cannot hand Python a file as its output. Through `exec`, a kill still reaches Python.
_THROUGH_A_PIPE = ["bash", "-c", 'exec "$@" > >(cat) 2>&1', "bash"]


class Windows:
    def __init__(self, prefix):
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "GOFISH_WINEPREFIX": str(prefix),
            "WINEPREFIX": str(prefix),
        }

    def as_host(self, *python_arguments):
        """Options for the `service` fixture."""
        command = [*_THROUGH_A_PIPE, _BUILT / "python", *(python_arguments or ("-m", "gofish_lan"))]
        return {"command": command, "environment": self.environment, "patience": _SECONDS}

    def in_terminal(self):
        """Options for a `HostInTerminal`."""
        return {"command": [_BUILT / "python", "-m", "gofish_lan"], "environment": self.environment}

    def python(self, *arguments, **options):
        return subprocess.run(
            [_BUILT / "python", *map(str, arguments)],
            env=self.environment,
            capture_output=True,
            timeout=_SECONDS,
            **{"input": b""} | options,
        )

    def gofish(self, *arguments, **options):
        """What a command prints, if it ends well and without a warning."""
        done = self.python("-m", "gofish_lan", *arguments, **options)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        assert b"Warning" not in done.stderr and b"Traceback" not in done.stderr, done.stderr
        return done.stdout.decode()


@contextmanager
def running_wine(prefix):
    """Each prefix has a server of its own, so ending it disturbs no other worker or user."""
    model = _BUILT / "prefix"
    for path in (*model.glob("*.reg"), model / ".update-timestamp"):
        shutil.copy(path, prefix)
    (prefix / "drive_c").symlink_to(model / "drive_c")
    (prefix / "dosdevices").mkdir()
    (prefix / "dosdevices" / "c:").symlink_to("../drive_c")
    (prefix / "dosdevices" / "z:").symlink_to("/")
    windows = Windows(prefix)

    def run(*command, check=True):
        subprocess.run(command, env=windows.environment, timeout=_SECONDS, check=check, **_QUIET)

    try:
        # Should the tests be killed, it ends by itself after so many idle seconds.
        run("wineserver", f"--persistent={_SECONDS}")
        # The first program starts Wine's services, which would hold its pipes open.
        run(_BUILT / "wine", "cmd", "/c", "exit")
        yield windows
    finally:
        run("wineserver", "--kill", check=False)
        run("wineserver", "--wait")
