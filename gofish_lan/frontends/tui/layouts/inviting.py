"""Choose somebody to invite."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.captions import INVITE_ADVICE, invitees
from gofish_lan.frontends.tui.layouts.dialogs import Menu
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.host.api.commands import Invite, ListPeople
from gofish_lan.host.api.session import Session

_OUTLASTS_SITTING_DOWN = 1
"""Seconds. A new table drops any line that is free to go."""


def offer_to_invite(window: Window, session: Session) -> None:
    def invite(name: str) -> None:
        invited = _("You have invited {name}.", name=session.do(Invite(name)))
        window.say(invited, 0 if seated else _OUTLASTS_SITTING_DOWN)

    session.check(Invite)
    seated = session.snapshot.table is not None
    people = invitees(session.snapshot, session.do(ListPeople()))
    choices = [Key("", label, partial(invite, name)) for name, label in people.items()]
    if not choices:
        raise Refusal(_("Nobody else is online."))
    window.open(Menu(window, _("Invite"), INVITE_ADVICE, choices))
