"""How to play, the keys, and this player's own settings."""

from functools import partial

from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.dialogs import Menu, Question
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.frontends.tui.toolkit.page import Key, Page
from gofish_lan.host.api.actions import Handle
from gofish_lan.language.rule_text import how_to_play, unusual_rules

_KEYS = (
    ("2-9 t j q k a, ←→", "choose a rank"),
    ("↑↓ or Tab", "choose a player"),
    ("Enter", "ask, or take a card"),
    ("PgUp PgDn, wheel", "scroll the log"),
    ("/ or F5-F10", "chat, or a phrase"),
    ("Ctrl+C", "leave the program"),
)


class HelpPage(Page):
    covers_page = True

    def __init__(self, flow: Flow, handle: Handle, alone: bool) -> None:
        self._flow = flow
        self._handle = handle
        self._alone = alone

    def draw(self, canvas: Canvas) -> None:
        sight, columns = self._handle.sight(), canvas.width - 4
        rules = sight.settings.rules if sight else self._handle.host.runtime.settings.rules
        canvas.header("Help", "" if self._alone else f"Rejoin code: {self._handle.me.code}")
        canvas.heading(2, 1, "How to play", columns)
        y = 2
        for line in how_to_play(rules):
            y = canvas.paragraph(2, y, line, columns)
        y = canvas.paragraph(2, y, " ".join(unusual_rules(rules)), columns, "water")
        y = min(y + 1, canvas.height - 9)
        canvas.heading(2, y, "At the table", 39)
        for row, (keys, meaning) in enumerate(_KEYS, y + 1):
            canvas.put(2, row, keys, "strong")
            canvas.put(21, row, meaning)
        canvas.heading(44, y, "Make it yours", columns - 42)
        for row, key in enumerate(self._settings(), y + 1):
            canvas.put(canvas.put(44, row, f" {key.name} ", "select") + 1, row, key.label)
            canvas.zone(44, row, columns - 42, 1, key.action)
        if not self._alone:
            advice = "Cut off? Connect again and type your rejoin code. Keep it to yourself!"
            canvas.put(2, y + 8, advice, "dim")

    def keys(self) -> list[Key]:
        closing = [Key(name, "", self._flow.close) for name in ("?", "enter", "f1")]
        settings = [key._replace(label="") for key in self._settings()]
        return [Key("escape", "back", self._flow.close), *closing, *settings]

    def _settings(self) -> list[Key]:
        flow = self._flow
        return [
            Key(
                "a",
                f"ASCII only (F2): {'on' if flow.glyphs == 'ascii' else 'off'}",
                flow.toggle_ascii,
            ),
            Key("c", f"Colours (F3): {flow.look}", flow.next_look),
            Key("b", f"Bell (F4): {'on' if flow.bell_is_on else 'off'}", flow.toggle_bell),
            Key("n", "Change my name", self._rename),
            *[Key("m", "Mute somebody", self._mute)] * (not self._alone),
        ]

    def _rename(self) -> None:
        self._flow.open(Question(self._flow, "New name", "Type a new name.", self._handle.rename))

    def _mute(self) -> None:
        choices = []
        for other in self._handle.neighbours():
            muted = other.id in self._handle.me.ignores
            label = f"{'Unmute' if muted else 'Mute'} {other.name}"
            choices.append(Key("", label, partial(self._handle.ignore, other, not muted)))
        text = "You will not see what they say." if choices else "Nobody near you has spoken."
        self._flow.open(Menu(self._flow, "Mute", text, choices))
