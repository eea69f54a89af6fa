"""Tell whether an error means that the client has gone, or is a fault of the host's."""

# Windows has codes of its own for a reset, for which Python raises no ConnectionError.
_WINDOWS_CODES = (
    59,  # ERROR_UNEXP_NET_ERR
    64,  # ERROR_NETNAME_DELETED
    1236,  # ERROR_CONNECTION_ABORTED
    10057,  # WSAENOTCONN
)


def is_hang_up(error: BaseException) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _WINDOWS_CODES
