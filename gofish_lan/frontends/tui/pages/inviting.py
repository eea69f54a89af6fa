"""Choose somebody to invite."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.toolkit.dialogs import Menu
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api.commands import Invite, ListPeople
from gofish_lan.host.api.session import Session


def offer_to_invite(window: Window, session: Session) -> None:
    def invite(name: str) -> None:
        window.say(_("You have invited {name}.", name=session.do(Invite(name))))

    session.check(Invite)
    seated = session.snapshot.table.names if session.snapshot.table else []
    choices = [
        Key("", _("{name} (in a game)", name=name) if playing else name, partial(invite, name))
        for name, playing in session.do(ListPeople()).some
        if name not in seated
    ]
    if not choices:
        raise Refusal(_("Nobody else is online."))
    window.open(Menu(window, _("Invite"), _("They are told at once, wherever they are."), choices))
