"""The first screen."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.moments import FISH, GO_FISH
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api.commands import Enter
from gofish_lan.host.api.session import Session

_BOX_COLUMNS = 36


class NamePage(ConnectedPage):
    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        prompt = self.snapshot.prompt
        self.editor = self._editor = LineEditor(30, prompt.suggestion if prompt else "")

    def draw(self, canvas: Canvas) -> None:
        y, middle = max(1, (canvas.height - 19) // 2), canvas.width // 2
        draw_large(canvas, y, GO_FISH, "accent")
        canvas.put(middle - 21, y + 4, FISH + " °", "water")
        canvas.put(middle + 13, y + 3, "° <°)))><", "water")
        canvas.centre(y + 5, "≈" * 50, "water")
        prompt, advice = self.snapshot.prompt, _("Press Enter to play, or type another name.")
        if prompt and prompt.returning:
            canvas.centre(y + 7, _("Welcome back, {name}!", name=prompt.suggestion), "accent")
            advice = _("Press Enter to carry on, or type another name.")
        x = middle - _BOX_COLUMNS // 2
        canvas.box(x, y + 9, _BOX_COLUMNS, 3, "water")
        canvas.put(x + 2, y + 9, canvas.padded(_("Your name")), "strong")
        self._editor.draw(canvas, x + 2, y + 10, _BOX_COLUMNS - 4)
        canvas.centre(y + 13, advice)
        canvas.zone(0, y + 13, canvas.width, 1, self._accept)
        if not self.snapshot.room.alone:
            canvas.centre(y + 15, _("Coming back? Type your rejoin code instead."), "dim")

    def keys(self) -> list[Key]:
        return [Key("enter", _("play"), self._accept)]

    def _accept(self) -> None:
        self._session.do(Enter(self._editor.text))
