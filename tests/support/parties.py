"""A table with more people than seats, which has split."""

from gofish_lan.host.api import commands as c

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")


async def split_party(room):
    """The first and the last of the people returned are in charge of the two tables."""
    people = await room.people(*NAMES[:6], table="REEF")
    for latecomer in await room.people(*NAMES[6:]):
        await latecomer.do(c.AskForSeat("REEF"))
        people.append(latecomer)
    await people[0].do(c.Split())
    return people[:4] + people[:3:-1]
