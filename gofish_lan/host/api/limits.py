"""The host enforces these limits, and front ends must know them."""

from dataclasses import dataclass

NAME_COLUMNS = 16
CHAT_LENGTH = 200
LATE_ANSWERS = 3
"""After this many late answers in a row, a program is not waited for until it speaks."""


@dataclass(frozen=True)
class Limits:
    """Each limit can be set in the configuration file. Its docstring is its line in the manual."""

    connections: int = 2000
    """SSH channels and browser tabs. Past it, the idlest is dropped or the newcomer refused."""
    channels: int = 10
    """Channels on one connection."""
    login_seconds: float = 90
    """Time to log in, or to finish an HTTP request."""
    keepalive_seconds: float = 14
    """A silent client is probed after this, and is away after twice this."""
    # This is above `connections`, so that tables with somebody at them cannot use them all up.
    tables: int = 2500
    """Past it, an abandoned table is closed, or the new one is refused."""
    names: int = 10_000
    """Past it, a name that never finished a game is forgotten, or the new one is refused."""
    connection_names: int = 10
    """New names from one connection. It earns one back each minute."""
    connection_tables: int = 30
    """New tables from one connection. It earns one back every five seconds."""
    line_length: int = 1000
    """The longest command, line or bot's answer."""
    input_burst_bytes: int = 2 * 2**20
    """A connection that sends more at once is dropped."""
    input_bytes_per_second: int = 256 * 2**10
    """How fast that allowance refills."""
    output_bytes: int = 256 * 2**10
    """A client that leaves more unread is dropped."""
    window_columns: int = 300
    """A wider window is drawn at this width."""
    window_rows: int = 100
    """A taller window is drawn at this height."""
    grace_seconds: float = 20
    """After this, a bot plays for somebody who is away."""
    idle_seconds: float = 45
    """After this, the others may hand an idle player's seat to a bot."""
    expiry_seconds: float = 2 * 3600
    """A table with nobody connected is then cleared, with its game."""
    slow_seconds: float = 7 * 24 * 3600
    """How long a slow table waits for a move. A restart begins the wait again."""
