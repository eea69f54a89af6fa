"""The first screen asks for the player's name."""

from gofish_lan.frontends.screens.name import NameScreen
from gofish_lan.frontends.tui.art.sea import place_seabed, place_title
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for

_BOX_COLUMNS = 36


@layout_for.register(NameScreen)
class NameLayout(Layout[NameScreen]):
    def draw(self, canvas: Canvas) -> None:
        screen = self.screen
        is_large = canvas.height >= 30 and canvas.width >= 70
        title_rows, all_rows = (8, 30) if is_large else (4, 17)
        gap = int(canvas.height >= 21)
        y = max(0, (canvas.height - all_rows) // 2)
        place_title(canvas, Box(0, y, canvas.width, title_rows))
        y += title_rows + gap
        if halt := screen.snapshot.room.halt:
            y = canvas.centred_paragraph(y, halt, "notice")
        y = canvas.centred_paragraph(y, screen.headline, "strong") + gap
        if screen.text_box:
            x = (canvas.width - _BOX_COLUMNS) // 2
            canvas.box(x, y, _BOX_COLUMNS, 3, "accent")
            canvas.put(x + 2, y, canvas.padded(screen.text_box.label), "accent")
            canvas.text_box(x + 2, y + 1, _BOX_COLUMNS - 4)
            y += 3 + gap
        if screen.language_offer:
            canvas.centre(y, f" {screen.language_offer} ", "select")
            canvas.zone(Box(0, y, canvas.width, 1), "own_language")
            y += 1
        for text, action_id in screen.advice():
            top = y
            y = canvas.centred_paragraph(
                y, text, "text" if action_id or screen.prompt.claim else "dim"
            )
            canvas.zone(Box(0, top, canvas.width, y - top), action_id)
        place_seabed(canvas, y + 2)
