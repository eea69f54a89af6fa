"""How to play, the keys, and this player's own settings."""

from functools import partial

from gofish_lan.common.messages import _, pgettext, sentences
from gofish_lan.decks.words import by_deck
from gofish_lan.frontends.screens.captions import NEW_CODE_ADVICE, on_or_off
from gofish_lan.frontends.web.layouts.dialogs import Confirm, Menu, Question, Sheet
from gofish_lan.frontends.web.parts import actions, button, line
from gofish_lan.frontends.web.sheets.languages import language_button
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press
from gofish_lan.host.api import commands as c
from gofish_lan.narration.rule_text import how_to_play, unusual_rules

_KEYS = (
    (_("2-9 t j q k a, ←→"), by_deck(_("choose a rank"), _("choose a family"))),
    ("↑↓", _("choose a player")),
    (pgettext("key", "Enter"), _("ask, or take a card")),
    ("/", _("chat, or a phrase")),
    ("m", _("motion on or off")),
)


class HelpSheet(Sheet):
    def draw(self) -> Element:
        now, sound = self.snapshot, self.window.sound
        rules = now.table.settings.rules if now.table else now.room.rules
        return self.framed(
            _("Help"),
            el("h3", _("How to play")),
            el("ol.steps", *(el("li", each) for each in how_to_play(rules))),
            line(sentences(*unusual_rules(rules))),
            el("h3", _("Make it yours")),
            actions(
                language_button(self.window),
                button(_("Sound: {state}", state=on_or_off(sound)), "sound", "b"),
                button(_("Motion: {state}", state=on_or_off(now.motion)), "motion", "v"),
                button(_("Change my name"), "rename", "n"),
                button(_("Mute somebody"), "mute", "m") if now.allows(c.Mute) else None,
                button(_("Replace my rejoin code"), "new_code", "r"),
            ),
            line(now.me and _("Rejoin code: {code}", code=now.me.code), "code"),
            line(_("It brings you back to your seat on any device. Keep it to yourself!"), "dim"),
            el("h3", _("With a keyboard")),
            el("dl.keys", *(x for keys, use in _KEYS for x in (el("dt", keys), el("dd", use)))),
        )

    def on_rename(self, press: Press) -> None:
        self.window.session.check(c.Rename)
        title, text = _("New name"), _("Type a new name.")
        self.window.open(Question(self.window, title, text, lambda x: self.do(c.Rename(x))))

    def on_new_code(self, press: Press) -> None:
        def replace() -> None:
            self.do(c.ReplaceCode())
            self.window.open(self)

        self.window.session.check(c.ReplaceCode)
        self.window.open(
            Confirm(self.window, _("Replace your rejoin code?"), NEW_CODE_ADVICE, replace)
        )

    def on_mute(self, press: Press) -> None:
        choices = [
            (
                (_("Unmute {name}") if muted else _("Mute {name}")).filled(name=name),
                partial(self.do, c.Mute(name, not muted)),
            )
            for name, muted in self.do(c.ListNeighbours())
        ]
        text = _("You will not see what they say.") if choices else _("Nobody near you has spoken.")
        self.window.open(Menu(self.window, _("Mute"), text, choices))
