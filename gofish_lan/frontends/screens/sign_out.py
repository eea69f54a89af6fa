"""Hand a device on to somebody else."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Confirm
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.host.api.commands import SignOut


def sign_out_action(navigator: SessionNavigator) -> Action:
    me = navigator.snapshot.me
    assert me is not None

    def ask() -> None:
        navigator.session.check(SignOut)
        text = _("{name} keeps their seat, and can come back with their rejoin code.", name=me.name)
        sign_out = partial(navigator.session.do, SignOut())
        navigator.open(Confirm(navigator, _("Hand this device to somebody else?"), text, sign_out))

    label = _("I am not {name}", name=me.name)
    return Action("sign_out", ask, ("o",), label, offered=navigator.snapshot.allows(SignOut))
