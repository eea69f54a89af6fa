"""Choose a language."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.parts import button
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press, Window
from gofish_lan.host.api.commands import Prefer


def language_button(window: Window) -> Element | None:
    """Its globe is for somebody who cannot read the present language."""
    names = dict(window.snapshot.room.languages)
    label = f"🌐 {names.get(window.session.language.code, '')}"
    return button(label, "languages") if len(names) > 1 else None


class LanguageSheet(Sheet):
    def draw(self) -> Element:
        names = self.snapshot.room.languages
        rows = (
            button(name, f"language {code}", lang=code.replace("_", "-")) for code, name in names
        )
        return self.framed(_("Language"), el("div.rows", *rows))

    def on_language(self, press: Press) -> None:
        self.do(Prefer(language=press.about))
        self.window.close()
