"""What players type to reach a host."""


def ssh_command(place: str, port: int) -> str:
    return f"ssh -p {port} {place}"


def web_address(place: str, port: int) -> str:
    return f"http://[{place}]:{port}" if ":" in place else f"http://{place}:{port}"
