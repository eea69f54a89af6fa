"""Read this machine's network interfaces. Nothing is sent on the network."""

import struct
import sys
from typing import NamedTuple

import ifaddr


class Interface(NamedTuple):
    """An interface is listed once for each of its addresses."""

    name: str
    address: str
    description: str = ""
    """Windows names the driver here, in English, whatever the interface is called."""
    is_up: bool = True
    is_tunnel: bool = False
    prefix: int = 0
    """The prefix is the length of the netmask, in bits."""


class _State(NamedTuple):
    is_up: bool = True
    is_tunnel: bool = False


def read_interfaces() -> list[Interface]:
    found = []
    for adapter in ifaddr.get_adapters():
        is_up, is_tunnel = _state(adapter)
        for each in adapter.ips:
            # An IPv6 address comes in a tuple.
            address = each.ip if isinstance(each.ip, str) else each.ip[0]
            name, prefix = each.nice_name, each.network_prefix or 0
            found.append(Interface(name, address, adapter.nice_name, is_up, is_tunnel, prefix))
    return found


# ifaddr leaves out an interface's state, and psutil has no wheel for 32-bit Windows.
if sys.platform == "win32":
    import ctypes

    # These are the size of Windows' MIB_IFROW, and the places of its fields.
    _ROW_BYTES = 860
    _INDEX_AT = 512
    _TYPE_AT = 516
    _STATUS_AT = 544
    _CONNECTED = 4
    _TUNNEL_TYPES = (23, 53, 131)  # These are PPP, a vendor's virtual interface, and a tunnel.

    def _state(adapter: ifaddr.Adapter) -> _State:
        row = ctypes.create_string_buffer(_ROW_BYTES)
        struct.pack_into("I", row, _INDEX_AT, adapter.index or 0)
        if ctypes.windll.iphlpapi.GetIfEntry(row) != 0:
            return _State()
        (kind,) = struct.unpack_from("I", row, _TYPE_AT)
        (status,) = struct.unpack_from("I", row, _STATUS_AT)
        return _State(is_up=status >= _CONNECTED, is_tunnel=kind in _TUNNEL_TYPES)

else:
    import fcntl
    import socket

    _GET_FLAGS = 0x8913 if sys.platform == "linux" else 0xC0206911  # SIOCGIFFLAGS
    _UP_AND_RUNNING = 0x41
    _POINT_TO_POINT = 0x10

    def _state(adapter: ifaddr.Adapter) -> _State:
        request = struct.pack("16s24x", adapter.nice_name.encode())
        try:
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
                answer = fcntl.ioctl(handle, _GET_FLAGS, request)
        except OSError:
            return _State()
        _name, flags = struct.unpack_from("16sH", answer)
        is_up = flags & _UP_AND_RUNNING == _UP_AND_RUNNING
        return _State(is_up, is_tunnel=bool(flags & _POINT_TO_POINT))
