"""Remember the keys and logins by which players are recognised, or kept out."""

from collections.abc import Mapping

from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import players

_DEVICES_EACH = 8


class DeviceOwners:
    """This records who has used which device, and which are tied to a muted or removed player.

    A device belongs to the first player who comes in on it. Once a second does, it is nobody's.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._owners = players.load_devices(runtime.database, runtime.group.id)
        """This has the id of each device's one player, or None if the device is shared."""
        self._ties = players.load_restricted_devices(runtime.database, runtime.group.id)
        """This has each muted or removed player's devices, on which a new name cannot speak."""
        self._elsewhere = players.devices_elsewhere(runtime.database, runtime.group.id)
        """These devices are used in other groups too.

        One that two classes share is nobody's own.
        """

    def sole_owner(self, device_id: str, everyone: Mapping[str, Player]) -> Player | None:
        """Return the one player who has used a device, if nobody else has in any group."""
        player = everyone.get(self._owners.get(device_id) or "")
        if player is None:
            return None
        name_elsewhere = self._elsewhere.get(device_id, player.name)
        return player if name_elsewhere == player.name else None

    def owned_by(self, player: Player) -> list[str]:
        return [device_id for device_id, owner in self._owners.items() if owner == player.id]

    def note(self, device_id: str, player: Player) -> None:
        """Note that a player has used a device. Only their latest few devices are kept."""
        group, save = self._runtime.group.id, self._runtime.writer.save
        if device_id not in self._owners:
            self._owners[device_id] = player.id
            for oldest in self.owned_by(player)[:-_DEVICES_EACH]:
                del self._owners[oldest]
                save(players.drop_device(group, oldest))
        elif self._owners[device_id] in (None, player.id):
            return
        else:
            self._owners[device_id] = None
        save(players.put_device(group, device_id, self._owners[device_id]))

    def disown(self, player: Player, but: str | None) -> None:
        """Stop recognising a player by any device but the one with this id."""
        for device_id in self.owned_by(player):
            if device_id != but:
                self.release(device_id, player)

    def release(self, device_id: str, player: Player) -> None:
        if self._owners.get(device_id) == player.id:
            del self._owners[device_id]
            self._runtime.writer.save(players.drop_device(self._runtime.group.id, device_id))

    def ties_of(self, player: Player) -> tuple[str, ...]:
        return self._ties.get(player.id, ())

    def tied_to(self, *device_ids: str) -> list[str]:
        """Return the ids of the players to whom any of these devices is tied."""
        return [key for key, tied in self._ties.items() if not set(tied).isdisjoint(device_ids)]

    def tie(self, player: Player, device_ids: list[str]) -> None:
        """Tie a player to just these devices. An empty list unties them."""
        self._ties[player.id] = tuple(device_ids)
        self._runtime.writer.save(players.put_restricted_devices(player.id, tuple(device_ids)))

    def forget(self, player: Player) -> None:
        """Forget a player's devices in memory. The database drops its rows with the player's."""
        self._ties.pop(player.id, None)
        for device_id in self.owned_by(player):
            del self._owners[device_id]

    def clear(self) -> None:
        self._owners.clear()
        self._ties.clear()
