"""Say what to check when nobody gets through."""

from collections.abc import Sequence

NO_NETWORK = "Nobody has connected yet: this machine is on no network. Check its Wi-Fi or cable."
LOOPBACK_ONLY = (
    "Nobody has connected yet. With this --bind, only this machine can. For others, leave it out "
    "and check the firewall."
)

_FIREWALLS = {
    "win32": "Allow Python through the firewall in Windows Security, and mark the network private.",
    "darwin": "In System Settings > Network > Firewall, allow incoming connections for Python.",
}


def what_to_check(platform: str, ports: Sequence[int]) -> str:
    listed = " and ".join(map(str, ports))
    firewall = _FIREWALLS.get(platform, f"Open TCP {listed} in the firewall (ufw or firewall-cmd).")
    return (
        f"Nobody has connected from another machine yet. {firewall} "
        "Guest Wi-Fi often keeps devices apart; a phone's hotspot does not."
    )
