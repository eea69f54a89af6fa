from gofish_lan.host.api import orders


async def test_markup_and_any_script_are_shown_as_typed(room):
    ada, ben = await room.table_of("[/", "小明")
    ada.press("/", "[b]hi[/i] Zoe\u0308 \u202eשלום", "enter")
    await ben.sees("[/ says: [b]hi[/i] Zoë שלום")
    ben.press("f5")
    await ada.sees("小明 says: Hello!")


async def test_the_lobby_and_a_table_do_not_hear_each_other(room):
    ada, ben = await room.talker("Ada", "REEF"), await room.talker("Ben")
    cy = await room.player("Cy")
    await ada.says("say at the table", then="Ada says")
    ben.types("say in the lobby")
    await cy.sees("Ben says: in the lobby")
    await ada.says("tables", then="REEF is open")
    assert "at the table" not in cy.text
    assert "in the lobby" not in ada.text


async def test_the_host_allows_phrases_only_or_nothing(local):
    room = await local(chat="phrases")
    ada, ben = await room.talker("Ada"), await room.player("Ben")
    await ada.says("say you smell", then="allows only these")
    await ada.says("say good luck", then="Ada says: Good luck!")
    await ben.does("/", "3", then="Ben says: Nice one!")
    room.order(orders.SetChat("off"))
    await ada.says("say 1", then="turned chat off")
    await ben.stops_seeing("says")


async def test_a_player_mutes_another_for_themselves_alone(room):
    ada, ben, cy = await room.table_of("Ada", "Ben", "Cy")
    ben.press("/", "boo", "enter")
    await ada.sees("Ben says: boo")
    await ada.does("?", "m", then="Mute Ben")
    await ada.does("enter", then="Pond ")
    ben.press("/", "boo again", "enter")
    await cy.sees("boo again")
    cy.press("f5")
    await ada.sees("Cy says")
    assert "boo" not in ada.text


async def test_a_chatterbox_is_told_to_wait(room):
    ada = await room.talker("Ada")
    await ada.says("say " + "x" * 201, then="The limit is 200")
    await ada.says("\n".join(["say hi"] * 20), then="Not so fast")
