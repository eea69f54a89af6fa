"""Make the built-in bots that sit at a table."""

from collections.abc import Iterable, Iterator
from itertools import count

from gofish_lan.host.players.player import Player
from gofish_lan.language.catalogues import ENGLISH, Language


def new_bots(level: str, beside: Iterable[Player], language: Language) -> Iterator[Player]:
    """Return an endless supply of bots, each with a name and an id that nobody `beside` has."""
    others = list(beside)
    names, ids = {each.name.casefold() for each in others}, {each.id for each in others}
    # The bot protocol is never translated.
    language = language if any(each.kind == "person" for each in others) else ENGLISH
    bots = (Player.bot(level, number, language) for number in count(1))
    return (bot for bot in bots if bot.name.casefold() not in names and bot.id not in ids)
