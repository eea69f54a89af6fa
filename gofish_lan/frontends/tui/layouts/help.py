"""How to play, the keys, and this player's own settings."""

from gofish_lan.common.messages import Text, _, pgettext, sentences
from gofish_lan.common.safe_text import width
from gofish_lan.decks.faces import PLAIN
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.screens.captions import NEW_CODE_ADVICE, on_or_off
from gofish_lan.frontends.screens.selection import rank_keys
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.layouts.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.tui.layouts.languages import language_keys, own_name
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Picture
from gofish_lan.frontends.tui.toolkit.layout import Key, up_and_down
from gofish_lan.frontends.tui.toolkit.looks import LOOK_NAMES
from gofish_lan.frontends.tui.window import Flow
from gofish_lan.host.api.commands import ListNeighbours, Mute, Rename, ReplaceCode
from gofish_lan.host.api.session import Session
from gofish_lan.narration.rule_text import how_to_play, unusual_rules

_KEYS: tuple[tuple[Text, Text], ...] = (
    (_("↑↓ or Tab"), _("choose a player")),
    (pgettext("key", "Enter"), _("ask, or take a card")),
    (_("PgUp PgDn, wheel"), _("scroll the log")),
    (_("/ or F5-F10"), _("chat, or a phrase")),
    ("m", _("motion on or off")),
    (pgettext("key", "Ctrl+C"), _("leave the program")),
)


class HelpPage(ConnectedPage):
    covers_page = True

    def __init__(self, flow: Flow, session: Session) -> None:
        super().__init__(flow, session)
        self._flow = flow
        self._scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        now, body = self.snapshot, canvas.body.centred(100, canvas.height)
        rules = now.table.settings.rules if now.table else now.room.rules
        code = now.me.code if now.me and not now.room.alone else None
        canvas.header(_("Help"), _("Rejoin code: {code}", code=code) if code else "")
        body = body._replace(y=1, height=canvas.height - 1) if canvas.height < 26 else body
        # It is drawn whole on a sheet of its own, of which the window shows a part.
        sheet = Canvas(body.width, 4 * canvas.height, canvas.lettering, takes_clicks=True)
        rows = self._draw_all(sheet, rules, code)
        canvas.furthest_scroll = max(0, rows - body.height)
        first = min(self._scrolled, canvas.furthest_scroll)
        shown = tuple(tuple(sheet.row(y)) for y in range(first, first + body.height))
        canvas.stamp(body.x, body.y, Picture(shown))
        for left, top, right, _bottom, action in sheet.zones:
            if 0 <= top - first < body.height:
                canvas.zone(body.x + left, body.y + top - first, right - left, 1, action)
        if first < canvas.furthest_scroll:
            canvas.right(body.bottom - 1, canvas.padded(_("↓ more")), "select", body.right)
        place_seabed(canvas, body.y + rows + 1)

    def shown(self, canvas: Canvas) -> None:
        self._scrolled = min(self._scrolled, canvas.furthest_scroll)

    def keys(self) -> list[Key]:
        closing = [Key(name, "", self._flow.close) for name in ("?", "enter", "f1")]
        settings = [key.shown_if(False) for key in self._settings()]
        scrolling = up_and_down(_("scroll"), self._scroll)
        return [Key("escape", _("back"), self._flow.close), *closing, *scrolling, *settings]

    def _draw_all(self, sheet: Canvas, rules: Rules, code: str | None) -> int:
        """Returns the number of rows."""
        sheet.heading(0, 0, _("How to play"), sheet.width)
        y = 1
        for line in how_to_play(rules):
            y = sheet.paragraph(0, y, line, sheet.width)
        if unusual := unusual_rules(rules):
            y = sheet.paragraph(0, y, sentences(*unusual), sheet.width, "water")
        keys = own = Box(0, y + 1, sheet.width, 0)
        listed, settings = [self._choosing(sheet), *_KEYS], self._settings()
        indent = max(18, *(width(sheet.say(names)) for names, _meaning in listed)) + 1
        left = max(40, indent + max(width(sheet.say(meaning)) for _names, meaning in listed))
        right = 4 + max(width(sheet.say(key.label)) for key in settings)
        if sheet.width >= max(72, left + 2 + right):
            keys, own = keys.split(sheet.width - left - 2)
        else:
            own = own.row(len(listed) + 2)
        sheet.heading(0, keys.y, _("At the table"), keys.width)
        for y, (names, meaning) in enumerate(listed, keys.y + 1):
            sheet.fit(0, y, names, indent - 1, "strong")
            sheet.fit(indent, y, meaning, keys.width - indent)
        sheet.heading(own.x, own.y, _("Make it yours"), own.width)
        for y, key in enumerate(settings, own.y + 1):
            sheet.put(sheet.put(own.x, y, f" {key.name} ", "select") + 1, y, key.label)
            sheet.zone(own.x, y, own.width, 1, key.action)
        y = max(y, keys.y + len(listed)) + 1
        advice = _("Cut off? Connect again and type your rejoin code. Keep it to yourself!")
        return sheet.paragraph(0, y + 1, advice, sheet.width, "dim") if code else y

    def _choosing(self, sheet: Canvas) -> tuple[Text, Text]:
        table = self.snapshot.table
        if table and not table.faces.are_playing_cards:
            return "1-9 0, ←→", _("choose a card") if table.practises else _("choose a family")
        courts_and_ace = (sheet.say(PLAIN.name(rank)).lower() for rank in (10, 11, 12, 0))
        ten = "t" if rank_keys(self._session.language).get("t") == 9 else "0"
        return f"2-9 {ten} {' '.join(courts_and_ace)}, ←→", by_deck(
            _("choose a rank"), _("choose a family")
        )

    def _scroll(self, step: int) -> None:
        self._scrolled = max(0, self._scrolled + 3 * step)

    def _settings(self) -> list[Key]:
        flow = self._flow
        plain, bell = on_or_off(flow.glyphs == "ascii"), on_or_off(flow.preferences.bell)
        keys = [
            Key("a", _("ASCII only (F2): {state}", state=plain), flow.toggle_ascii),
            Key("c", _("Colours (F3): {look}", look=LOOK_NAMES[flow.look]), flow.next_look),
            Key("b", _("Bell (F4): {state}", state=bell), flow.toggle_bell),
            Key("v", _("Motion: {state}", state=on_or_off(flow.wants_motion)), flow.toggle_motion),
            Key("n", _("Change my name"), self._rename),
        ]
        spoken = own_name(self._session, self._session.language.code)
        keys += language_keys(flow, self._session, "l", _("Language: {name}", name=spoken))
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

        self._flow.open(
            Confirm(self._flow, _("Replace your rejoin code?"), NEW_CODE_ADVICE, replace)
        )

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
