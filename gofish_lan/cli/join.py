"""`gofish-lan join` finds the hosts on the network, and runs `ssh` to the one that is chosen."""

import argparse
import asyncio
import shutil
import subprocess

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.transports.discovery.mdns import FoundHost, find_hosts


def run(options: argparse.Namespace) -> int:
    try:
        hosts = asyncio.run(find_hosts())
    except (OSError, RuntimeError):  # These mean that there is no network to listen on.
        hosts = []
    if not hosts:
        raise Refusal("No host was found on this network. Ask its owner for the ssh command.")
    for number, host in enumerate(hosts, 1):
        print(
            f"{number}. {host.name} on {host.machine}: ssh -p {host.port} {host.address}",
            flush=True,
        )
    if options.list:
        return 0
    chosen = hosts[0] if len(hosts) == 1 else _choose(hosts)
    ssh = shutil.which("ssh")
    if ssh is None:
        raise Refusal("There is no ssh program here. Install OpenSSH, or use PuTTY.")
    return subprocess.call([ssh, "-p", str(chosen.port), chosen.address])


def _choose(hosts: list[FoundHost]) -> FoundHost:
    by_number = {str(number): host for number, host in enumerate(hosts, 1)}
    try:
        typed = input(f"Which one (1 to {len(hosts)})? ").strip()
    except EOFError:
        raise Refusal("No host was chosen.") from None
    if typed not in by_number:
        raise Refusal(f"{excerpt(typed)} is not one of the numbers listed.")
    return by_number[typed]
