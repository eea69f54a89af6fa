"""What waits for a pipe that nobody reads is bounded, and its reader is told of the gap."""

import os
import threading

from gofish_lan.common.printer import MOST_WAITING, Printer

LINE = "é" * 999 + "\n"


def test_a_full_pipe_holds_nobody_up_and_then_gets_whole_lines_in_order():
    reading, writing = os.pipe()
    caught_up = threading.Event()
    with (
        os.fdopen(reading, encoding="utf-8") as reader,
        os.fdopen(writing, "w", encoding="utf-8") as stream,
    ):
        printer = Printer(stream)
        printer.on_drained = lambda has_gap: has_gap and caught_up.set()
        for number in range(10 * MOST_WAITING // len(LINE)):
            printer.write(f"{number} {LINE}")
        assert printer.congested
        kept = list(iter(reader.readline, "\n"))
        assert "left out" in reader.readline()
        assert kept == [f"{number} {LINE}" for number in range(len(kept))]
        assert MOST_WAITING < len("".join(kept)) < 2 * MOST_WAITING
        assert caught_up.wait(60)
        printer.write("Ada came in.\n")
        assert reader.readline() == "Ada came in.\n"


def test_a_reader_that_has_gone_leaves_nothing_waiting():
    reading, writing = os.pipe()
    os.close(reading)
    caught_up = threading.Event()
    with os.fdopen(writing, "w", encoding="utf-8") as stream:
        printer = Printer(stream)
        printer.on_drained = lambda has_gap: caught_up.set()
        printer.write(LINE * 20)
        assert caught_up.wait(60)
