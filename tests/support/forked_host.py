"""A host for tests that restart it again and again. Most of a start goes on imports."""

import multiprocessing
import os
import sys

from gofish_lan.cli.main import main
from tests.support.hosts import HostProcess
from tests.support.waiting import until


class ForkedHost(HostProcess):
    """Each start is a new process, forked from one that has only imported the modules."""

    def _launch(self, arguments):
        self._output.write_text("")
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload([__name__, "gofish_lan.cli.host"])
        process = forks.Process(target=_run, args=(arguments, self._output))
        process.start()
        return process

    async def signal(self, number):
        if self.process.is_alive():
            os.kill(self.process.pid, number)
        await until(lambda: not self.process.is_alive(), lambda: self.output)
        return self.process.exitcode


def _run(arguments, output):
    sys.stdout = sys.stderr = output.open("w", buffering=1)
    sys.exit(main(arguments))
