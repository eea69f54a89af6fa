"""Work out what players type to reach a host, and whether it starts with a page for browsers."""

from gofish_lan.cli.config import Config
from gofish_lan.store.data_folder import PAGE_IS_ON


def starts_with_page(config: Config) -> bool:
    """Return what the settings say about the page or, if they are silent, how it was left."""
    chosen = config.page_choice
    return (config.data_folder / PAGE_IS_ON).exists() if chosen is None else chosen


def ssh_command(place: str, port: int) -> str:
    return f"ssh -p {port} {place}"


def web_address(place: str, port: int) -> str:
    return f"http://[{place}]:{port}" if ":" in place else f"http://{place}:{port}"
