"""The limits that the host enforces, and that front ends must know."""

from dataclasses import dataclass

NAME_COLUMNS = 16
CHAT_LENGTH = 200
LATE_ANSWERS = 3
"""After this many in a row, a program is no longer waited for until it speaks."""


@dataclass(frozen=True)
class Limits:
    """Each is explained in docs/limits.md, and can be set in the configuration file."""

    connections: int = 2000
    channels: int = 10
    login_seconds: float = 90
    keepalive_seconds: float = 14
    tables: int = 2500
    """More than `connections`, so that tables with somebody at them cannot use them all up."""
    names: int = 10_000
    connection_names: int = 10
    connection_tables: int = 30
    line_length: int = 1000
    input_burst_bytes: int = 2 * 2**20
    input_bytes_per_second: int = 256 * 2**10
    output_bytes: int = 256 * 2**10
    window_columns: int = 300
    window_rows: int = 100
    grace_seconds: float = 20
    idle_seconds: float = 45
    expiry_seconds: float = 2 * 3600
    slow_seconds: float = 7 * 24 * 3600
