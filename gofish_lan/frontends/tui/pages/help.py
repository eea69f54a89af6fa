"""How to play, the keys, and this player's own settings."""

from gofish_lan.common.messages import Message, _, pgettext, sentences
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.frontends.tui.toolkit.looks import LOOK_NAMES
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.host.api.commands import ListNeighbours, Mute, Rename, ReplaceCode
from gofish_lan.host.api.session import Session
from gofish_lan.language.rule_text import how_to_play, unusual_rules

_KEYS = (
    (_("2-9 t j q k a, ←→"), _("choose a rank")),
    (_("↑↓ or Tab"), _("choose a player")),
    (pgettext("key", "Enter"), _("ask, or take a card")),
    (_("PgUp PgDn, wheel"), _("scroll the log")),
    (_("/ or F5-F10"), _("chat, or a phrase")),
    (pgettext("key", "Ctrl+C"), _("leave the program")),
)


class HelpPage(ConnectedPage):
    covers_page = True

    def __init__(self, flow: Flow, session: Session) -> None:
        super().__init__(flow, session)
        self._flow = flow

    def draw(self, canvas: Canvas) -> None:
        now, columns = self.snapshot, canvas.width - 4
        rules = now.table.settings.rules if now.table else now.room.rules
        code = now.me.code if now.me and not now.room.alone else None
        canvas.header(_("Help"), _("Rejoin code: {code}", code=code) if code else "")
        canvas.heading(2, 1, _("How to play"), columns)
        y = 2
        for line in how_to_play(rules):
            y = canvas.paragraph(2, y, line, columns)
        y = canvas.paragraph(2, y, sentences(*unusual_rules(rules)), columns, "water")
        y = min(y + 1, canvas.height - 9)
        canvas.heading(2, y, _("At the table"), 39)
        for row, (keys, meaning) in enumerate(_KEYS, y + 1):
            canvas.put(2, row, keys, "strong")
            canvas.put(21, row, meaning)
        canvas.heading(44, y, _("Make it yours"), columns - 42)
        for row, key in enumerate(self._settings(), y + 1):
            canvas.put(canvas.put(44, row, f" {key.name} ", "select") + 1, row, key.label)
            canvas.zone(44, row, columns - 42, 1, key.action)
        if code:
            advice = _("Cut off? Connect again and type your rejoin code. Keep it to yourself!")
            canvas.put(2, y + 8, advice, "dim")

    def keys(self) -> list[Key]:
        closing = [Key(name, "", self._flow.close) for name in ("?", "enter", "f1")]
        settings = [key.shown_if(False) for key in self._settings()]
        return [Key("escape", _("back"), self._flow.close), *closing, *settings]

    def _settings(self) -> list[Key]:
        flow = self._flow
        plain, bell = _on_or_off(flow.glyphs == "ascii"), _on_or_off(flow.preferences.bell)
        keys = [
            Key("a", _("ASCII only (F2): {state}", state=plain), flow.toggle_ascii),
            Key("c", _("Colours (F3): {look}", look=LOOK_NAMES[flow.look]), flow.next_look),
            Key("b", _("Bell (F4): {state}", state=bell), flow.toggle_bell),
            Key("n", _("Change my name"), self._rename),
        ]
        if self.snapshot.allows(Mute):
            keys.append(Key("m", _("Mute somebody"), self._mute))
        if self.snapshot.allows(ReplaceCode):
            keys.append(Key("r", _("Replace my rejoin code"), self._replace_code))
        return keys

    def _rename(self) -> None:
        def rename(typed: str) -> None:
            self._session.do(Rename(typed))

        self._session.check(Rename)
        self._flow.open(Question(self._flow, _("New name"), _("Type a new name."), rename))

    def _replace_code(self) -> None:
        def replace() -> None:
            code = self._session.do(ReplaceCode())
            self._flow.say(_("Write it down. Rejoin code: {code}", code=code))

        text = _("Do this if somebody else knows your code. The old one stops working.")
        self._flow.open(Confirm(self._flow, _("Replace your rejoin code?"), text, replace))

    def _mute(self) -> None:
        choices = [
            Key(
                "",
                (_("Unmute {name}") if muted else _("Mute {name}")).filled(name=name),
                self._doing(Mute(name, not muted)),
            )
            for name, muted in self._session.do(ListNeighbours())
        ]
        text = _("You will not see what they say.") if choices else _("Nobody near you has spoken.")
        self._flow.open(Menu(self._flow, _("Mute"), text, choices))


def _on_or_off(on: bool) -> Message:
    return _("on") if on else _("off")
