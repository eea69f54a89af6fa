"""This console runs in the host's own terminal, which may stop reading while the games go on."""

from textual.driver import Driver

from gofish_lan.common.printer import Printer
from gofish_lan.frontends.console.app import ConsoleApp
from gofish_lan.frontends.console.console import Console


class LocalConsoleApp(ConsoleApp):
    """This app writes through a `Printer`, so that a frozen terminal holds up no game."""

    def __init__(self, console: Console, printer: Printer) -> None:
        self._printer = printer
        super().__init__(console, console.terminal)
        printer.on_drained = self._catch_up_soon

    @property
    def congested(self) -> bool:
        return self._printer.congested

    def get_driver_class(self) -> type[Driver]:
        printer = self._printer

        class PrintingDriver(super().get_driver_class()):  # type: ignore[misc]
            """Textual's own driver would hold up the event loop after 30 unread writes."""

            def write(self, data: str) -> None:
                printer.write(data)

            def close(self) -> None:
                printer.finish()  # From here on, Windows would show escape codes as text.
                super().close()

        return PrintingDriver

    def _catch_up_soon(self, has_gap: bool) -> None:
        """Have the app catch up with its terminal.

        The printer's thread calls this. Any thread may call `call_later`, which does nothing once
        the app has closed.
        """
        if has_gap:
            self.call_later(lambda: self.screen.refresh())
        self.call_later(self.drained)
