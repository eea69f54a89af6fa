"""QR codes, as a grid and as a shape. Whoever shows one draws it dark on white."""

from functools import lru_cache
from itertools import groupby

import segno

MARGIN = 4
"""The quiet modules on each side, as the standard asks."""


@lru_cache(maxsize=32)
def qr_modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Row by row, margin included. A dark module is true."""
    # Never a Micro QR code, which phones do not read.
    code = segno.make_qr(text)
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=MARGIN))


@lru_cache(maxsize=32)
def qr_path(text: str) -> tuple[int, str]:
    """The side in modules, margin included, and SVG path data that fills the dark ones."""
    modules, runs = qr_modules(text), []
    for y, row in enumerate(modules):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return len(modules), "".join(runs)
