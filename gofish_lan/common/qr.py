"""Make QR codes, as a grid and as a shape. Whoever shows one draws it dark on white."""

from functools import lru_cache
from itertools import groupby

import segno

MARGIN = 4
"""The standard asks for this many blank modules on each side. A module is one small square."""


@lru_cache(maxsize=32)
def qr_modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Return the code row by row, with its margin. A dark module is true."""
    # `make_qr` never makes a Micro QR code, which phones do not read.
    code = segno.make_qr(text)
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=MARGIN))


@lru_cache(maxsize=32)
def qr_path(text: str) -> tuple[int, str]:
    """Return the length of a side in modules, with the margin, and an SVG path of the dark ones."""
    modules, runs = qr_modules(text), []
    for y, row in enumerate(modules):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return len(modules), "".join(runs)
