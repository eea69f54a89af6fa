"""The app and text mode present one journey."""

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import orders


async def test_a_review_of_a_game_that_ended_before_one_sat_down_gets_a_sentence(rigged):
    room = await rigged("Q Q | Q Q")
    ada, _ = [await room.talker(name, "REEF") for name in ("Ada", "Ben")]
    await ada.says("start", then="Your turn")
    await ada.says("ask ben queens", then="Game over")
    cy = await room.talker("Cy", "REEF")
    await cy.says("review 0", then="Ben then held two queens")
    await cy.says("review 99", then="a number up to 1")
    await cy.says("tables", then="REEF is open")


async def test_solo_uses_the_level_saved_in_the_other_front_end(room):
    screen = await room.player("Ada")
    await screen.does("l", "l", then="Bots: shark")
    code = screen.rejoin_code
    await room.restart()
    ada = await room.talker(code)
    await ada.says("solo", then="Your turn")
    assert room.seat_of("Ada").game.names == ["Ada", "Shark", "Orca"]


async def test_watching_a_table_that_is_yet_to_open_waits_for_it(room):
    screen, talker = await room.app("watch KELP"), await room.talker("Cy")
    await screen.sees("no table KELP yet")
    await talker.says("watch kelp", then="no table KELP yet")
    await room.table_of("Ada", "Ben", code="KELP")
    await screen.sees("Pond ")
    await talker.hears("dealt")


async def test_the_app_shows_the_turn_clock(rigged):
    room = await rigged("Q 7 3 | K 2 4", pond="5 6", turn_seconds=2)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.sees("1 s")
    await ada.sees("Time ran out")
    await ben.sees("Your turn")


async def test_the_app_hands_an_idle_seat_to_a_bot_and_a_key_takes_it_back(rigged):
    room = await rigged("Q 7 3 | K 2 4", pond="5 6", idle_seconds=0.1)
    ada, ben = await room.table_of("Ada", "Ben")
    await ben.sees("dozed off")
    await ben.does("b", then="Your turn")
    await ada.sees("A bot is playing for you")
    ada.press(" ")
    await ben.stops_seeing("(idle)")


async def test_a_person_in_each_and_a_program_see_a_tournament_to_its_end(room):
    ada, ben = await room.player("Ada"), await room.talker("Ben")
    program = await room.program("--table tournament --name Robo")
    await program.gets("hello")
    room.order(orders.StartTournament(Rules(), rounds=1, round_seconds=0.5, break_seconds=1))
    await ada.sees("The game was stopped, so the most sets win")
    await ben.hears("before anybody scored")
    await program.gets("end")
    assert await program.ends() == 0
    await ada.sees("Tables")
