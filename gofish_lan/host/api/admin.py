"""What whoever runs the host can do. Each action returns a line that says what came of it."""

import random

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.host import Host
from gofish_lan.host.players.admission import REMOVED
from gofish_lan.host.players.player import Player
from gofish_lan.host.settings import CHAT_MODES
from gofish_lan.host.tables.chat import CHAT_LENGTH
from gofish_lan.host.tables.lobby import checked_code
from gofish_lan.host.tables.seating import IDEAL_TABLE, most_seats, share_out
from gofish_lan.language.words import counted
from gofish_lan.store import games


class Controls:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._runtime = host.runtime

    def seat_everyone(self, fill_with_bots: bool) -> str:
        """Deal everyone in the lobby into balanced tables."""
        lobby = self._host.lobby
        waiting = [
            player
            for player in self._host.roster.players.values()
            if player.presence and player.kind == "person" and not player.table
        ]
        if halt := self._runtime.halt:
            raise Refusal(halt)
        if not waiting:
            raise Refusal("Nobody is in the lobby.")
        if len(waiting) == 1 and not fill_with_bots:
            raise Refusal(
                f"Only {waiting[0].name} is in the lobby. Fill in with bots, or move them."
            )
        random.shuffle(waiting)
        most = most_seats(self._runtime.settings.rules)
        groups = share_out(waiting, most)
        for group in groups:
            table = lobby.open()
            for player in group:
                table.seat(player)
            while len(table.members) < (min(most, IDEAL_TABLE) if fill_with_bots else 2):
                table.add_bot(STAND_IN)
            table.deal()
        return f"Seated {counted(len(waiting), 'player')} at {counted(len(groups), 'table')}."

    def toggle_pause(self) -> str:
        self._runtime.paused = not self._runtime.paused
        self._switched()
        return "All games are paused." if self._runtime.paused else "The games go on."

    def toggle_door(self) -> str:
        self._runtime.door_closed = not self._runtime.door_closed
        self._switched()
        return f"The door is {'closed' if self._runtime.door_closed else 'open'} to newcomers."

    def cycle_chat(self) -> str:
        self._runtime.chat = CHAT_MODES[
            (CHAT_MODES.index(self._runtime.chat) + 1) % len(CHAT_MODES)
        ]
        self._host.refresh_everyone()
        return f"Chat is now: {self._runtime.chat}."

    def announce(self, typed: str) -> str:
        words = clean(typed)[:CHAT_LENGTH]
        if not words:
            raise Refusal("Type the announcement first.")
        for session in self._host.sessions:
            if session.player is None or session.player.kind == "person":
                session.tell(f"From the host: {words}")
        return f"Announced: {words}"

    def end_all_games(self) -> str:
        playing = [table for table in self._host.lobby.tables.values() if table.playing]
        for table in playing:
            table.stop_game()
        return f"Ended {counted(len(playing), 'game')} by sets."

    def move(self, player: Player, typed: str) -> str:
        """To the table with this code, or with no code to the lobby."""
        lobby, code = self._host.lobby, checked_code(typed.strip()) if typed.strip() else None
        if player.removed or player.id not in self._host.roster.players:
            raise Refusal(f"{player.name} has been removed.")
        if (player.table.code if player.table else None) == code:
            raise Refusal(f"{player.name} is already there.")
        if code:
            (lobby.tables.get(code) or lobby.open(code)).seat(player)
        elif player.table:
            player.table.unseat(player)
        place = f"table {code}" if code else "the lobby"
        player.tell(f"The host moved you to {place}.")
        return f"Moved {player.name} to {place}."

    def rename(self, player: Player, typed: str) -> str:
        before = player.name
        self._host.roster.rename(player, typed)
        player.tell(f"The host changed your name to {player.name}.")
        return f"{before} is now {player.name}."

    def toggle_mute(self, player: Player) -> str:
        player.muted = not player.muted
        self._host.roster.store(player)
        self._host.refresh_everyone()
        player.tell("The host has muted you." if player.muted else "You may chat again.")
        return f"{player.name} is {'muted' if player.muted else 'no longer muted'}."

    def remove(self, player: Player) -> str:
        player.removed = True
        barred = self._host.door.bar(player)
        self._send_away(player, REMOVED)
        self._host.roster.store(player)
        advice = "" if barred else " Others share their login: close the door to keep them out."
        return f"Removed {player.name}.{advice}"

    def readmit(self, player: Player) -> str:
        player.removed = False
        self._host.door.unbar(player)
        self._host.roster.store(player)
        self._runtime.post_news()
        return f"{player.name} may come back in."

    def erase(self, player: Player) -> str:
        self._forget(player)
        self._runtime.writer.save(games.anonymise(player.id))
        self._runtime.writer.scrub()
        if tournament := self._host.director.tournament:
            tournament.scores.pop(player.id, None)
            self._host.director.store()
        self._host.refresh_everyone()
        return "The player has been erased."

    def erase_everything(self) -> str:
        host = self._host
        host.director.forget()
        for table in list(host.lobby.tables.values()):
            table.close()
        for player in list(host.roster.players.values()):
            self._forget(player)
        host.roster.forget_marks()
        self._runtime.writer.save(games.discard_all)
        self._runtime.writer.scrub()
        self._runtime.post_news()
        return "Every player, game and result has been erased."

    def _forget(self, player: Player) -> None:
        if player.id in self._host.roster.players:
            self._host.door.unbar(player)
            self._host.roster.forget(player)
            player.name, player.removed = games.ERASED_NAME, True
            self._send_away(player, "The host has erased your name and results.")

    def _send_away(self, player: Player, farewell: str) -> None:
        if player.table:
            player.table.unseat(player)
        if player.presence:
            player.presence.dismiss(farewell)
        self._runtime.post_news()

    def _switched(self) -> None:
        self._runtime.store_switches()
        self._host.refresh_everyone()
