"""This machine's network interfaces. Reading them sends nothing."""

import struct
import sys
from typing import NamedTuple

import ifaddr


class Interface(NamedTuple):
    """One for each address."""

    name: str
    address: str
    description: str = ""
    """Windows names the driver here, in English, whatever the interface is called."""
    is_up: bool = True
    is_tunnel: bool = False


def read_interfaces() -> list[Interface]:
    found = []
    for adapter in ifaddr.get_adapters():
        is_up, is_tunnel = _state(adapter)
        for each in adapter.ips:
            address = each.ip if isinstance(each.ip, str) else each.ip[0]
            found.append(Interface(each.nice_name, address, adapter.nice_name, is_up, is_tunnel))
    return found


# ifaddr leaves out an interface's state, and psutil has no wheel for 32-bit Windows.
if sys.platform == "win32":
    import ctypes

    _ROW_BYTES, _INDEX_AT, _TYPE_AT, _STATUS_AT = 860, 512, 516, 544  # Of a MIB_IFROW.
    _CONNECTED = 4
    _TUNNEL_TYPES = (23, 53, 131)  # PPP, a vendor's virtual interface, and a tunnel.

    def _state(adapter: ifaddr.Adapter) -> tuple[bool, bool]:
        row = ctypes.create_string_buffer(_ROW_BYTES)
        struct.pack_into("I", row, _INDEX_AT, adapter.index or 0)
        if ctypes.windll.iphlpapi.GetIfEntry(row) != 0:
            return True, False
        kind, status = (struct.unpack_from("I", row, at)[0] for at in (_TYPE_AT, _STATUS_AT))
        return status >= _CONNECTED, kind in _TUNNEL_TYPES

else:
    import fcntl
    import socket

    _GET_FLAGS = 0x8913 if sys.platform == "linux" else 0xC0206911  # SIOCGIFFLAGS
    _UP_AND_RUNNING, _POINT_TO_POINT = 0x41, 0x10

    def _state(adapter: ifaddr.Adapter) -> tuple[bool, bool]:
        request = struct.pack("16s24x", adapter.nice_name.encode())
        try:
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
                (flags,) = struct.unpack_from("H", fcntl.ioctl(handle, _GET_FLAGS, request), 16)
        except OSError:
            return True, False
        return flags & _UP_AND_RUNNING == _UP_AND_RUNNING, bool(flags & _POINT_TO_POINT)
