"""What the manual promises about tables, mutes and codes, checked from outside at every step."""

from gofish_lan.host.api import commands as c
from gofish_lan.host.players.codes import as_read

_TEN_MINUTES = 600


class Promises:
    def __init__(self, room):
        self._room = room
        self._codes = {}
        """Every code that each open table has had."""
        self._kept = []
        self._last_device = {}
        self._tied = {}
        """The devices on which each player has been since they were muted or removed."""
        self._held = {}
        """For each name that was made on a device, those who had used it and were muted."""
        self.times_held = self.seats_kept = 0

    @property
    def _host(self):
        return self._room.host

    def check(self):
        self._check_codes_of_tables()
        self._check_kept_seats()
        self._check_mutes()
        self._check_names()

    def note_new_name(self, player, device):
        self._held[player.id] = {key for key, ids in self._tied.items() if device.id in ids}

    def note_order(self, order):
        """The console may move anybody, and may let a held name speak."""
        self._kept.clear()
        self._held.pop(getattr(order, "player", None), None)

    def _check_codes_of_tables(self):
        lobby = self._host.lobby
        self._codes = {x: {x.code, *self._codes.get(x, ())} for x in lobby.tables.values()}
        for table, codes in self._codes.items():
            if table.settings.private:
                # Strangers may know its old codes, so those no longer lead here.
                assert {code for code in codes if lobby.find(code) is table} == {table.code}
                codes.intersection_update({table.code})
            assert all(lobby.find(code) is table for code in codes)
            if table.settings.private and table.has_people:
                assert not lobby.is_watched(table)

    def _check_kept_seats(self):
        """Whoever has been back since the last step may have left by choice."""
        host, now = self._host, self._room.clock.now()
        for table, player, was_owner, absence in self._kept:
            if host.attendance.absence(player) == absence and now < absence.since + _TEN_MINUTES:
                assert player in table.members or host.events.running
                assert table.seats.owner is player or not was_owner or table.settings.slow
                self.seats_kept += 1
        self._kept = [
            (table, player, table.seats.owner is player, absence)
            for table in host.lobby.tables.values()
            for player in table.members
            if table.game is None and player.kind == "person"
            if (absence := host.attendance.absence(player)) and not absence.on_purpose
        ]

    def _check_mutes(self):
        host = self._host
        self._last_device |= {x.id: each.device.id for x, each in host.attendance.present.items()}
        self._tied = {
            key: {device, *self._tied.get(key, ())}
            for key, device in self._last_device.items()
            if self._is_restricted(key)
        }
        self._held = {key: ids for key, ids in self._held.items() if ids <= self._tied.keys()}
        for player, session in host.attendance.present.items():
            if self._held.get(player.id):
                assert not any(map(session.snapshot.allows, (c.Say, c.SayPhrase, c.Rename)))
                self.times_held += 1
            if player.held_for:
                assert self._is_restricted(player.held_for)

    def _check_names(self):
        players = self._host.roster.players.values()
        names = as_read(" ".join(player.name.replace(" ", "") for player in players).upper())
        assert not [player for player in players if as_read(player.code) in names]

    def _is_restricted(self, player_id):
        player = self._host.roster.players.get(player_id)
        return bool(player and (player.muted or player.removed))
