"""Choose somebody to invite."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.toolkit.dialogs import Menu
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api.commands import Invite, ListPeople
from gofish_lan.host.api.session import Session

_OUTLASTS_SITTING_DOWN = 1
"""Seconds. A new table drops any line that is free to go."""


def offer_to_invite(window: Window, session: Session) -> None:
    def invite(name: str) -> None:
        invited = _("You have invited {name}.", name=session.do(Invite(name)))
        window.say(invited, 0 if seated else _OUTLASTS_SITTING_DOWN)

    session.check(Invite)
    seated = session.snapshot.table.names if session.snapshot.table else []
    choices = [
        Key("", _("{name} (in a game)", name=name) if playing else name, partial(invite, name))
        for name, playing, _badge in session.do(ListPeople()).some
        if name not in seated
    ]
    if not choices:
        raise Refusal(_("Nobody else is online."))
    text = _("Choose somebody to play with. They are told at once.")
    window.open(Menu(window, _("Invite"), text, choices))
