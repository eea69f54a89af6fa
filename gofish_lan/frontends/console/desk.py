"""A desk is as much of a navigator as the console's dialogs need, and an import's grid too."""

from collections.abc import Awaitable, Callable

from gofish_lan.frontends.screens.actions import Effect
from gofish_lan.frontends.screens.navigator import Navigator
from gofish_lan.frontends.tui.terminal.abilities import Terminal


class Desk(Navigator):
    terminal: Terminal
    on_click: Callable[[Effect], None]
    """Widgets hand their clicks to the app, which takes them in turn with the keys."""
    _slow_work: Callable[[], Awaitable[None]] | None = None

    def wait_for(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run an effect that takes a moment. It is done before the next key is taken."""
        self._slow_work = work

    async def _carry_out(self, effect: Effect) -> None:
        await super()._carry_out(effect)
        work, self._slow_work = self._slow_work, None
        if work:
            await work()
