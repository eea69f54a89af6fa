"""Tell a client that has gone from a fault of the host's."""

# Windows has codes of its own for a reset, which Python takes for an invalid argument.
_NETNAME_DELETED, _CONNECTION_ABORTED = 64, 1236


def is_hang_up(error: BaseException) -> bool:
    code = getattr(error, "winerror", None)
    return isinstance(error, ConnectionError) or code in (_NETNAME_DELETED, _CONNECTION_ABORTED)
