"""Who spends the day in the room."""

from dataclasses import dataclass

from tests.support.direct import Client

FRIENDS = ("Ada", "Ben", "Cy", "Lena", "Tom")
PUPILS = ("Mia", "Noah", "Zoe")
PROGRAMS = ("Robby", "Marvin", "Hal")


@dataclass(eq=False)
class Actor:
    """One player, who keeps their id and their code from one connection to the next."""

    name: str
    id: str = ""
    code: str = ""
    client: Client | None = None

    def __repr__(self):
        return self.name

    @property
    def is_program(self):
        return self.name in PROGRAMS

    @property
    def is_here(self):
        return self.client is not None and self.client.connected and self.client.session.has_name

    @property
    def table(self):
        return self.client.table

    @property
    def has_seat(self):
        return self.table is not None and self.table.has_seat

    def may(self, command):
        return self.client.snapshot.allows(command)


def everybody():
    return [Actor(name) for name in (*FRIENDS, *PUPILS, *PROGRAMS)]
