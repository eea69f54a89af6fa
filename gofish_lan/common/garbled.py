"""Notice text that was typed on a terminal that does not send UTF-8."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal


def refuse_garbled(typed: str) -> None:
    """Refuse text with the mark that decoding leaves for each byte that it cannot read."""
    if "\N{REPLACEMENT CHARACTER}" in typed:
        raise Refusal(_("Your terminal is not set to UTF-8. Set it, or type without accents."))
