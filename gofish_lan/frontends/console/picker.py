"""A picker is a menu that is narrowed by typing, such as the palette or the list of files."""

from collections.abc import Callable, Sequence

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.screens.actions import Action, up_and_down
from gofish_lan.frontends.screens.dialogs import Choice, Prompt

_LONGEST_PATH = 500


class Picker(Prompt):
    def __init__(
        self, console: Console, title: str, text: str, found: Callable[[str], Sequence[Choice]]
    ) -> None:
        """`found` gives the choices that go with what has been typed."""
        super().__init__(console, title, text, self._pick, _LONGEST_PATH)
        self.take_lines: Callable[[str], object] | None = None
        """This is given a paste of several lines."""
        self._found = found
        self._selected = ("", 0)

    @property
    def choices(self) -> Sequence[Choice]:
        return self._found(self.text_box.text.strip())

    @property
    def selected(self) -> int:
        """Return the place of the selected choice. Typing takes it back to the top."""
        typed, number = self._selected
        return number if typed == self.text_box.text else 0

    @property
    def may_be_a_list(self) -> bool:
        """Tell whether what has been typed could be the first line of a paste."""
        typed = self.text_box.text.strip()
        return bool(self.take_lines) and not (typed and any(x.label == typed for x in self.choices))

    def actions(self) -> list[Action]:
        return [*up_and_down(self._step, "choose"), *super().actions()]

    def choose(self, number: int) -> None:
        self._selected = self.text_box.text, number
        self._submit()

    def _step(self, step: int) -> None:
        self._selected = self.text_box.text, (self.selected + step) % max(1, len(self.choices))

    def _pick(self, typed: str) -> None:
        if not (choices := self.choices[self.selected :]):
            raise Refusal("Nothing goes with that. Press Esc to go back.")
        choices[0].effect()
