"""The collector's settings belong to the whole process, so it gets one of its own."""

import subprocess
import sys

DEPARTURES_UNTIL_FREED = """
import asyncio, gc, weakref
from gofish_lan.host.runtime.garbage import GarbageCollector

class App:
    def __init__(self):
        self.itself = self

async def main():
    collector = GarbageCollector(connections=range(10))
    app = App()
    gone = weakref.ref(app)
    gc.collect(1)  # It has been there for a while.
    del app
    for departures in range(1, 1000):
        collector.note_departure()
        if gone() is None:
            return departures

print(asyncio.run(main()))
"""


def test_what_players_leave_behind_is_freed_once_many_have_gone():
    assert subprocess.check_output([sys.executable, "-c", DEPARTURES_UNTIL_FREED]).strip() == b"81"
