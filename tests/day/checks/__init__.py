"""What must hold all day. Importing a module puts its checks on the list."""

from tests.day.checks import consent, exports, results, screens, standings, storage

__all__ = ["consent", "exports", "results", "screens", "standings", "storage"]
