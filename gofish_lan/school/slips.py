"""The slips are a page to print and cut up, with one for each player."""

from collections.abc import Callable, Sequence

from gofish_lan.common.messages import _
from gofish_lan.common.qr import qr_path
from gofish_lan.language.catalogues import Language
from gofish_lan.school.rendering import render
from gofish_lan.store.row_types import PlayerRow

_MOST_WAYS_IN = 3


def slips_page(
    people: Sequence[PlayerRow],
    group: str | None,
    ways_in: Sequence[str],
    language_of: Callable[[PlayerRow], Language],
) -> str:
    """Return the page as HTML.

    The ways in are commands to type and the page's addresses, the likeliest of each first.
    """
    addresses = [way for way in ways_in if way.startswith(("http://", "https://"))]
    commands = [way for way in ways_in if way not in addresses][:_MOST_WAYS_IN]
    address = next(iter(addresses), None)
    return render(
        "slips.html",
        title=_("Go Fish · {group}", group=group) if group else _("Go Fish"),
        slips=[(x, language_of(x), _("Rejoin code: {code}", code=x.code)) for x in people],
        commands=commands,
        address=address,
        square=address and qr_path(address),
        join=_("To join, type this:") if len(commands) == 1 else _("To join, type one of these:"),
        # Translators: on a printed slip. The square is a QR code.
        scan=_("Or scan the square, or open this in a browser:"),
        then=_("Give your code when asked for your name. Keep it to yourself."),
    )
