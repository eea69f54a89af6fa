"""The first screen."""

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.captions import name_headline
from gofish_lan.frontends.tui.art.sea import draw_title, place_seabed
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.layouts.languages import own_name
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import NamePrompt, Snapshot

_BOX_COLUMNS = 36
_LONGEST = 60


class NamePage(ConnectedPage):
    def __init__(self, window: Window, session: Session, locale: str = "") -> None:
        super().__init__(window, session)
        self._local_language = session.language_for([locale])
        self._start_typing()

    @property
    def _prompt(self) -> NamePrompt:
        assert self.snapshot.prompt is not None
        return self.snapshot.prompt

    def update(self, snapshot: Snapshot) -> None:
        before = _question(self._prompt)
        super().update(snapshot)
        if _question(self._prompt) != before:
            self._start_typing()

    def draw(self, canvas: Canvas) -> None:
        rows = 8 if canvas.height >= 30 and canvas.width >= 70 else 4
        gap = int(canvas.height >= 21)
        y = max(0, (canvas.height - rows - 12 - (10 if rows > 4 else 0)) // 2)
        draw_title(canvas, Box(0, y, canvas.width, rows))
        y += rows + gap
        if halt := self.snapshot.room.halt:
            y = canvas.centred_paragraph(y, halt, "notice")
        y = canvas.centred_paragraph(y, name_headline(self._prompt), "accent") + gap
        if self.editor:
            x = (canvas.width - _BOX_COLUMNS) // 2
            canvas.box(x, y, _BOX_COLUMNS, 3, "water")
            title = _("Your name or rejoin code") if self._prompt.claim else _("Your name")
            canvas.put(x + 2, y, canvas.padded(title), "strong")
            self.editor.draw(canvas, x + 2, y + 1, _BOX_COLUMNS - 4)
            y += 3 + gap
        if code := self._offered_language:
            # Translators: shown among another language. {language} is the name of yours.
            offer = _("{language}: press Tab", language=own_name(self._session, code))
            words = self._session.language_called(code).say(offer)
            canvas.centre(y, f" {words} ", "select")
            canvas.zone(0, y, canvas.width, 1, self._doing(c.Prefer(language=code)))
            y += 1
        for text, action in self._advice():
            top, y = (
                y,
                canvas.centred_paragraph(
                    y, text, "text" if action or self._prompt.claim else "dim"
                ),
            )
            if action:
                canvas.zone(0, top, canvas.width, y - top, action)
        place_seabed(canvas, y + 2)

    def keys(self) -> list[Key]:
        if code := self._offered_language:
            return [*self._name_keys(), Key("tab", "", self._doing(c.Prefer(language=code)))]
        return self._name_keys()

    @property
    def _offered_language(self) -> str | None:
        is_settled = self.snapshot.preferences.language or (
            self._local_language == self._session.language.code
        )
        return None if is_settled else self._local_language

    def _name_keys(self) -> list[Key]:
        back = self._doing(c.ChooseAnotherName())
        if self.snapshot.allows(c.ConfirmName):
            yes = self._key("y", _("yes"), c.ConfirmName())
            explain = Key("enter", "", lambda: self._window.say(_("Press y for yes, or n for no.")))
            return [yes, Key("n", _("no"), back), Key("escape", "", back), explain]
        label = _("play")
        if self._prompt.claim or self._prompt.asked_as:
            label = _("go on") if self._typed() else _("ask the host")
        enter = Key("enter", label, self._accept)
        keys = [enter.shown_if(self._typed() or not self._prompt.asked_as)]
        if self.snapshot.allows(c.ChooseAnotherName):
            keys.append(Key("escape", _("back"), back))
        return keys

    def _advice(self) -> list[tuple[Text, Action | None]]:
        prompt, claim = self._prompt, self._prompt.claim
        if prompt.asked_as:
            number = _("Put your hand up! You are number {number}.", number=prompt.request or 0)
            return [(number, None), (_("Or type your rejoin code, if you have one."), None)]
        if claim and claim.may_confirm:
            return [
                (_("Press y if that is you."), self._doing(c.ConfirmName())),
                (_("Press n if you are somebody else."), self._doing(c.ChooseAnotherName())),
            ]
        if claim:
            other = _("Somebody else? Type another name, such as {spare}.", spare=claim.spare or "")
            return [
                (_("If it is, type your rejoin code."), None),
                (_("No code? Press Enter to ask the host to let you in."), self._accept),
                (other if claim.spare else _("Somebody else? Press Esc."), None),
            ]
        if not prompt.takes_suggestion:
            return [(_("Type your name, or the rejoin code on your slip."), self._accept)]
        if prompt.returning:
            first = _("Press Enter to carry on, or type another name.")
        elif prompt.perhaps == prompt.suggestion:
            first = _("Press Enter to move here, or type another name.")
        elif prompt.newcomers == "made-up":
            first = _("Press Enter to play under this name.")
        else:
            first = _("Press Enter to play, or type another name.")
        second = (
            "" if self.snapshot.room.alone else _("Coming back? Type your rejoin code instead.")
        )
        return [(first, self._accept), (second, None)]

    def _start_typing(self) -> None:
        prompt = self._prompt
        fills_in = prompt.takes_suggestion and not (prompt.claim or prompt.asked_as)
        editor = LineEditor(_LONGEST, prompt.suggestion if fills_in else "")
        self.editor = (
            editor
            if (self.snapshot.allows(c.Enter) and not self.snapshot.allows(c.ConfirmName))
            else None
        )

    def _typed(self) -> str:
        return self.editor.text.strip() if self.editor else ""

    def _accept(self) -> None:
        prompt, typed = self._prompt, self._typed()
        is_held_up = prompt.claim or prompt.asked_as
        if (prompt.claim or prompt.perhaps) and self._is_yes_or_no(typed):
            self._start_typing()
            self._window.say(_("Yes or no is not enough here. Type a name or a rejoin code."))
        elif is_held_up and typed:
            self._session.do(c.Enter(typed))
            self._start_typing()  # Only an empty box lets Enter ask the host.
        elif prompt.asked_as:
            self._window.say(_("The host has been asked. Please wait."))
        else:
            self._session.do(c.AskToBeLetIn() if is_held_up else c.Enter(typed))

    def _is_yes_or_no(self, typed: str) -> bool:
        words = (self._session.language.say(word).lower() for word in (_("yes"), _("no")))
        return typed.lower().rstrip(".!") in ("y", "n", *words)


def _question(prompt: NamePrompt) -> object:
    """What is being typed is kept for as long as this stays the same."""
    claim = prompt.claim and (prompt.claim.name, prompt.claim.may_confirm)
    return prompt.suggestion, prompt.takes_suggestion, claim, prompt.asked_as
