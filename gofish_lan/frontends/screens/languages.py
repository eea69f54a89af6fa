"""This menu lets a player choose a language. Each is listed by its own name."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Choice, Menu
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.api.session import Session


def own_name(session: Session, code: str) -> str:
    return dict(session.snapshot.room.languages).get(code, code)


def language_actions(navigator: SessionNavigator, *keys: str) -> list[Action]:
    """Make the action that opens the menu, or none on a host that speaks only English."""
    if len(navigator.snapshot.room.languages) < 2:
        return []
    name = own_name(navigator.session, navigator.session.language.code)
    # The globe is for somebody who cannot read the present language.
    label = navigator.worded(keys=_("Language: {name}", name=name), taps=f"🌐 {name}")
    return [Action("languages", partial(_open_menu, navigator), keys, label, _("language"))]


def _open_menu(navigator: SessionNavigator) -> None:
    choices = [
        Choice(
            name,
            partial(navigator.prefer, Prefer(language=code)),
            key=str(number) if number < 10 else "",
        )
        for number, (code, name) in enumerate(navigator.snapshot.room.languages, 1)
    ]
    navigator.open(Menu(navigator, _("Language"), "", choices))
