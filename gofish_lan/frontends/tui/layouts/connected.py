"""What the pages that show the host share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gofish_lan.common.messages import Text
from gofish_lan.frontends.tui.toolkit.layout import Key, Page, Window
from gofish_lan.host.api.commands import Command
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot


class ConnectedPage(Page):
    def __init__(self, window: Window, session: Session) -> None:
        self.snapshot = session.snapshot
        self._window = window
        self._session = session

    def update(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot

    def _doing(self, command: Command[Any]) -> Callable[[], object]:
        return partial(self._session.do, command)

    def _key(self, name: str, label: Text, command: Command[Any]) -> Key:
        """Shown while the host offers its command."""
        return Key(name, label, self._doing(command)).shown_if(self.snapshot.allows(type(command)))
