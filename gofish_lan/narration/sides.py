"""Name the two sides of a game in teams, and tell their score."""

from gofish_lan.common.messages import Message, Text, _, pgettext
from gofish_lan.engine.view import View

# Translators: the two teams. Each is a plural, and stands after "the".
SIDE_NAMES = (pgettext("team", "Stars"), pgettext("team", "Waves"))
SIDE_SIGNS = ("*", "~")
"""These tell the sides apart where there is no colour, and every terminal can draw them."""


def side_label(side: int) -> Message:
    return with_sign(side, SIDE_NAMES[side])


def with_sign(side: int, name: Text) -> Message:
    return _("{sign} {side}", sign=SIDE_SIGNS[side], side=name)


def score_line(view: View) -> Message:
    line = _("{one} {ones}, {other} {others}.", one=SIDE_NAMES[0], other=SIDE_NAMES[1])
    return line.filled(ones=view.scores[0], others=view.scores[1])


def sides_about_to_win(view: View) -> list[int]:
    """Return the sides that need only one more set."""
    if view.outcome or not view.rules.teams:
        return []
    return [side for side in (0, 1) if view.scores[side] == view.rules.majority - 1]


def stakes(view: View) -> Text:
    """Say that the next set can decide the game, or nothing if it cannot."""
    match sides_about_to_win(view):
        case [side]:
            return _("The {side} need one more set!", side=SIDE_NAMES[side])
        case [_first, _second]:
            return _("The next set wins!")
    return ""
