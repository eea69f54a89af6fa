"""Choose somebody to invite."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.captions import INVITE_ADVICE, invitees
from gofish_lan.frontends.web.layouts.dialogs import Menu
from gofish_lan.frontends.web.window import Window
from gofish_lan.host.api.commands import Invite, ListPeople


def offer_to_invite(window: Window) -> None:
    def invite(name: str) -> None:
        window.say(_("You have invited {name}.", name=window.session.do(Invite(name))))

    window.session.check(Invite)
    people = invitees(window.snapshot, window.session.do(ListPeople()))
    if not people:
        raise Refusal(_("Nobody else is online."))
    choices = [(label, partial(invite, name)) for name, label in people.items()]
    window.open(Menu(window, _("Invite"), INVITE_ADVICE, choices))
