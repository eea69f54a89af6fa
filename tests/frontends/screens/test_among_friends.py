"""A player always knows what happened, and input does what they meant."""

from gofish_lan.frontends.screens import table_talk
from gofish_lan.frontends.screens.result import finishing_order
from gofish_lan.frontends.screens.standings import footnote
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage
from tests.frontends.screens.players import player_of, players_at_table
from tests.support.decks import ask
from tests.support.pupils import option

NINES = "9 9 9 2 4 | 9 5 6 7 8 | K K 3 J Q"


async def miss(player, rival, rank):
    await player.ask(rival, rank)
    await player.move()


def log_of(player):
    screen = player.navigator.screen
    return screen.log.rows(screen.table, player.snapshot.chat, lambda x, kind: [(str(x), kind)])


async def test_what_was_lost_stays_shown_until_the_next_ask(direct):
    room = await direct(NINES, pond="10 10 10 10", rules={"goal": "most-sets"})
    ada, ben, cy = await players_at_table(room, "Ada", "Ben", "Cy")
    assert not ada.front.since_your_turn
    await miss(ada, "Cy", "2")
    await ben.ask("Ada", "9")
    await miss(ben, "Ada", "5")
    await miss(cy, "Ben", "K")
    await ada.press("4", "down")
    told = ada.says(ada.front.since_your_turn)
    assert told == "Since your turn: Ben took your three nines."
    assert ada.front.new_cards == (ada.view.drawn[-1][1],)
    own = [text for text, kind in log_of(ada) if kind == "own"]
    assert "Ben asked Ada for nines (got 3, a set) and Ada for fives. Go fish!" in own
    assert "Cy asked Ben for kings. Go fish!" not in own
    assert table_talk.latest_asks(ada.table, ada.view)[1:] == [(4,), (12,)]
    await ada.press("enter")
    assert not (ada.front.since_your_turn or ada.front.new_cards)


async def test_a_memory_game_shows_no_asks_but_still_says_what_was_lost(direct):
    room = await direct(NINES, pond="10 10 10 10", rules={"goal": "most-sets"})
    ada, ben, cy = await players_at_table(room, "Ada", "Ben", "Cy", memory_aid="memory")
    await miss(ada, "Cy", "2")
    await ben.ask("Ada", "9")
    await miss(ben, "Ada", "5")
    await miss(cy, "Ben", "K")
    assert table_talk.latest_asks(ada.table, ada.view) == [(), (), ()]
    assert "Ben took your three nines" in ada.says(ada.front.since_your_turn)


async def test_cards_that_are_lost_before_the_first_turn_are_told_too(direct):
    room = await direct("2 9 K K A | 2 9 5 6 7 | 8 3 4 5 6")
    ada, ben, _cy = await players_at_table(room, "Ada", "Ben", "Cy")
    await ada.press("2", "enter")
    await ada.ask("Ben", "9")
    await miss(ada, "Cy", "K")
    assert ben.says(ben.front.since_your_turn) == "Since the deal: Ada took your two and your nine."


async def test_after_a_catch_the_rank_stays_and_somebody_else_is_selected(direct):
    room = await direct("2 9 K K A | 9 4 5 6 7 | 9 3 4 5 6")
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    await ada.press("9", "down", "enter")
    assert ada.front.ask == ask(1, "9")
    await ada.press("enter")
    assert ada.view.step == 2
    assert ada.front.ask.rank != ask(1, "9").rank


async def test_a_certain_miss_can_still_be_chosen(direct):
    room = await direct("2 9 K K A | 9 4 5 6 7 | 9 3 4 5 6")
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    await ada.press("9", "enter", "up")
    assert ada.front.ask == ask(1, "9")


async def test_an_opponent_is_selected_before_a_partner(direct):
    hands = "2 9 K K A | 9 4 5 6 7 | 8 3 4 5 6 | 9 3 4 5 6"
    room = await direct(hands, rules={"goal": "most-sets", "teams": True})
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy", "Di")
    await ada.press("9", "enter")
    assert ada.front.ask == ask(3, "9")
    await ada.press("enter")
    assert ada.front.ask == ask(2, "9")


async def test_a_rank_that_has_been_laid_is_no_longer_among_the_asks(direct):
    room = await direct(NINES, pond="10 10", rules={"goal": "most-sets"})
    ada, ben, _cy = await players_at_table(room, "Ada", "Ben", "Cy")
    await miss(ada, "Cy", "9")
    assert table_talk.latest_asks(ada.table, ada.view) == [(8,), (), ()]
    await ben.ask("Ada", "9")
    assert table_talk.latest_asks(ada.table, ada.view) == [(), (), ()]


async def test_a_warned_ask_is_not_preselected_but_can_be_chosen(direct):
    room = await direct("2 9 K K A | J J J J 8 | 3 4 5 6 7")
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    assert ada.front.ask.target == 2
    await ada.press("down")
    assert "Careful" in ada.says(ada.front.news(ada.front.ask).text)


async def test_an_enter_for_an_answer_that_ran_out_does_not_ask(direct):
    room = await direct(NINES, pond="10 10", pace=1)
    ada, ben, _cy = await players_at_table(room, "Ada", "Ben", "Cy")
    await ada.ask("Ben", "2")
    await room.advance(5)
    await ada.move()
    step = ben.view.step
    await room.advance(1)
    await ben.press("enter")
    assert (ben.view.step, ben.table.question) == (step, None)
    await room.advance(1)
    await ben.press("enter")
    assert ben.table.question


async def test_a_second_tap_on_a_card_does_not_ask(direct):
    room = await direct(NINES)
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    card = f"card {ada.view.hand[0]}"
    await ada.tap(card, card)
    assert ada.view.step == 0


async def test_enter_in_the_lobby_offers_the_next_game_at_a_table_that_is_playing(direct):
    room = await direct(NINES)
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    di = await player_of(room, "Di")
    await di.press("enter")
    assert "Do you want a seat in the next game?" in di.says(di.front.text)
    await di.press("y")
    assert ada.says(ada.front.goal) == "Di is waiting to play"


async def test_the_waiting_room_keeps_its_chat_and_esc_first_closes_the_list(direct):
    room = await direct()
    ada = await player_of(room, "Ada", "REEF")
    await ada.do(c.Say("Ready?"))
    await ada.press("m", "escape", "?", "q")
    assert (ada.stage, ada.front.is_unfolded) == (Stage.WAITING, False)
    await ada.press("b", "enter")
    assert ("Ada says: Ready?", "chat") in log_of(ada)


async def test_a_double_enter_on_the_result_does_not_leave_a_friend_out(direct):
    room = await direct()
    ada, ben, _cy = await players_at_table(room, "Ada", "Ben", "Cy")
    await room.play_out()
    await ben.press("enter")
    await ada.press("enter", "enter")
    assert "Waiting for Cy" in ada.says(ada.front.next_step)
    await room.advance(3)
    await ada.press("enter")
    assert ada.stage is Stage.RESULT
    await ada.press("s")
    assert ada.table.names == ["Ada", "Ben"]


async def test_beating_a_level_offers_the_next(direct):
    room = await direct("Q Q | Q Q | 3 4")
    ada = await player_of(room, "Ada")
    await ada.press("s")
    await ada.ask("Perch", "Q")
    assert "take on the pike" in ada.says(ada.front.next_step)
    await ada.press("l")
    assert [seat.level for seat in ada.table.seats] == ["", "pike", "pike"]


async def test_the_result_explains_a_tie_and_lists_the_closest_first(direct):
    room = await direct("Q Q | 2 3 | Q Q")
    ada, *_others = await players_at_table(room, "Ada", "Ben", "Cy")
    await ada.ask("Cy", "Q")
    assert "Cy ran out of cards too, but Ada was out first." in ada.says(ada.front.how_it_was_won)
    assert finishing_order(ada.view, ada.table.result) == [0, 2, 1]
    assert not ada.front.moments, "Taking two queens is not worth telling."


async def test_a_rating_from_one_game_is_provisional(direct):
    room = await direct()
    ada, _ben = await players_at_table(room, "Ada", "Ben")
    await room.play_out()
    await ada.press("escape", "r")
    assert ada.front.standings.rows[0].score.endswith("?")
    assert "get a place after 5 games" in ada.says(footnote(ada.front.standings))


async def test_no_key_has_two_meanings_on_the_help_page(direct):
    room = await direct()
    ada = await player_of(room, "Ada")
    for keys in ((), ("escape", "n"), ("escape", "b", "enter")):
        await ada.press(*keys, "?")
        listed = {each.keys for each in ada.front.key_list()}
        assert listed
        assert listed.isdisjoint(action.keys[0] for action in ada.front.settings())


async def test_the_help_lists_no_key_that_does_nothing_just_now(direct):
    ada, _ben = await players_at_table(await direct(), "Ada", "Ben")
    await ada.press("?")
    meanings = [ada.says(each.meaning) for each in ada.front.key_list()]
    assert "Leave" in meanings
    assert "Let a bot play for them" not in meanings


async def test_a_link_to_a_table_that_is_playing_asks_about_its_next_game(direct):
    room = await direct()
    await players_at_table(room, "Ada", "Ben")
    cy = await player_of(room, "Cy", "REEF")
    await cy.press("y")
    assert (cy.table.code, cy.table.answer) == ("REEF", "yes")


async def test_enter_in_the_lobby_leaves_somebody_who_plays_bots_alone(direct):
    room = await direct()
    ada, ben = [await player_of(room, name) for name in ("Ada", "Ben")]
    await ada.press("s")
    await room.advance(1)
    await ben.press("enter")
    assert (ben.stage, ben.table.names) == (Stage.WAITING, ["Ben"])


async def test_back_asks_in_mid_match_and_leaving_keeps_the_wins(direct):
    room = await direct("Q Q Q | Q 2 3")
    ada, _ben = await players_at_table(room, "Ada", "Ben")
    await ada.ask("Ben", "Q")
    await ada.press("back", "n", "c", "back")
    assert (ada.stage, ada.says(ada.front.title)) == (Stage.WAITING, "Leave the table?")
    await ada.press("y")
    assert ada.notice == "Your wins are kept. Join REEF again to go on with the match."
    await ada.press("enter")
    assert (ada.seat("Ada").wins, ada.notice) == (1, "")


async def test_the_waiting_room_shows_who_sits_out_and_enter_brings_them_back(direct):
    room = await direct()
    ada, ben = [await player_of(room, name, "REEF") for name in ("Ada", "Ben")]
    await ben.press("n")
    assert list(map(ada.says, ada.front.seat_notes(1))) == ["sits out"]
    assert ben.says(ben.front.next_step) == "You are sitting out. Press Enter to play again."
    await ben.press("enter")
    assert (ben.stage, ada.front.seat_notes(1)) == (Stage.WAITING, [])


async def test_the_result_says_why_whoever_went_out_has_not_won(direct):
    room = await direct("Q Q Q | Q 2 3")
    lena, ben = await players_at_table(room, "Lena", "Ben")
    await lena.do(c.Resign())
    assert ben.says(ben.front.cheer) == "You win, Ben!"
    assert ben.says(ben.front.how_it_was_won) == (
        "A bot went out, which ends the game. Lena gave up, and so comes last."
    )


async def test_the_last_answer_does_not_give_the_present_question_away(direct):
    room = await direct("A 2 3 | A 4 5", deck="times:6,7,8", practice=True)
    ada, _ben = await players_at_table(room, "Ada", "Ben")
    card = ada.front.card_id(ada.view.hand[0])
    await ada.tap(card, "ask")
    await ada.press("abcd"[option(ada.front.question.own, rightly=True)])
    assert ada.front.question.last_answer is not None
    await ada.tap(ada.front.card_id(ada.table.view.dealt[0]), "ask")
    assert ada.front.question.own.card == ada.table.practice.last_answer.card
    assert ada.front.question.last_answer is None
