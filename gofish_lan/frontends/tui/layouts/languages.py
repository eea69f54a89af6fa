"""Choose a language. Each is listed by its own name."""

from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.tui.layouts.dialogs import Menu
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.api.session import Session


def language_keys(window: Window, session: Session, name: str, label: Text) -> list[Key]:
    """None on a host that speaks only English."""
    if len(session.snapshot.room.languages) < 2:
        return []
    return [Key(name, label, partial(_open_menu, window, session))]


def own_name(session: Session, code: str) -> str:
    return next((x.name for x in session.snapshot.room.languages if x.code == code), code)


def _open_menu(window: Window, session: Session) -> None:
    choices = [
        Key(str(number) if number < 10 else "", name, partial(session.do, Prefer(language=code)))
        for number, (code, name) in enumerate(session.snapshot.room.languages, 1)
    ]
    window.open(Menu(window, _("Language"), "", choices))
