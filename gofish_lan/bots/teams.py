"""This is how the bots play for their side."""

from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View


def rivals_first(asks: list[Ask], view: View) -> list[Ask]:
    """Return the asks of rivals, or all the asks if there is none.

    A catch from a partner brings the side no card that it did not have.
    """
    return [ask for ask in asks if not view.is_partner(ask.target)] or asks
