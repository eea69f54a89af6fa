"""What was typed on a terminal that does not send UTF-8."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal


def refuse_garbled(typed: str) -> None:
    """Decoding leaves a mark for each byte that it could not read."""
    if "\N{REPLACEMENT CHARACTER}" in typed:
        raise Refusal(_("Your terminal is not set to UTF-8. Set it, or type without accents."))
