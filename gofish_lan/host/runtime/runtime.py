"""What every table of a host shares."""

from collections.abc import Iterator

from gofish_lan.host.runtime.broadcast import Broadcast
from gofish_lan.host.runtime.scheduler import Scheduler
from gofish_lan.host.settings import HostSettings
from gofish_lan.store import documents
from gofish_lan.store.writer import Writer


class Runtime:
    def __init__(self, settings: HostSettings, writer: Writer, game_ids: Iterator[int]) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.writer = writer
        self.game_ids = game_ids
        self.scheduler = Scheduler()
        self.lobby_news = Broadcast(self.scheduler, 0.3)
        """Who sits where, the ladder and the lobby's chat. A move is not news here."""
        self.progress = Broadcast(self.scheduler, 0.5)
        """All of that and every move, for the console and the projector."""
        self.chat = settings.chat
        self.paused = False
        self.door_closed = False
        self.closing = False

    @property
    def halt(self) -> str | None:
        """Why no move can be made just now."""
        if self.writer.trouble:
            return "The host cannot save (is its disk full?). Games wait until it can."
        return "The host has paused all games." if self.paused else None

    def post_news(self) -> None:
        self.lobby_news.post()
        self.progress.post()

    def store_switches(self) -> None:
        switches = {"paused": self.paused, "door_closed": self.door_closed}
        self.writer.save(documents.put("switches", "host", switches))
