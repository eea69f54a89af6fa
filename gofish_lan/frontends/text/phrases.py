"""This module has the table of synonyms: all the other ways to type a command.

Each entry lists its phrases with commas between them. A list that is a message is in the
catalogues, so every language has its own.
"""

from gofish_lan.common.messages import Text, pgettext

# Translators: Never shown, and not word for word. List, with commas, the polite words that a player
# might type before or after any command.
POLITE = pgettext(
    "typed around a command",
    "please, pls, now, thanks, ok, can i, can you, could you, i want to, i would like to, let's, "
    "show, show me, tell me, read, read me, list, what is, what's, what are",
)
# Translators: Never shown, and not word for word. List, with commas, single words to skip around
# a code, a level or a number, as in "join the table REEF", "add a shark bot" and "take card 3".
SMALL_WORDS = pgettext(
    "typed around a choice",
    "a, an, the, this, my, to, at, with, against, about, another, any, table, game, bot, bots, "
    "card, number, move, please, now",
)

COMMAND_WORDS: dict[str, Text] = {
    # Translators: Never shown. What a player might type to ask for cards, with commas between.
    "ask ...": pgettext("typed command", "ask"),
    # Translators: Never shown. What a player might type to fish, with commas between.
    "fish ...": pgettext("typed command", "fish"),
    # Translators: Never shown. What a player might type for help, with commas between.
    "help ...": pgettext("typed command", "help"),
    # Translators: Never shown. What a player might type to hear their cards, with commas between.
    "hand": pgettext("typed command", "hand"),
    # Translators: Never shown. What a player might type to deal, with commas between.
    "start": pgettext("typed command", "start"),
    # Translators: Never shown. What a player might type to play again, with commas between.
    "again": pgettext("typed command", "again"),
    # Translators: Never shown. What a player might type to leave a table, with commas between.
    "leave": pgettext("typed command", "leave"),
    # Translators: Never shown. What a player might type to disconnect, with commas between.
    "quit": pgettext("typed command", "quit"),
    # Translators: Never shown. What a player might type for yes, with commas between.
    "yes": pgettext("typed command", "yes"),
    # Translators: Never shown. What a player might type for no, with commas between.
    "no": pgettext("typed command", "no"),
}
"""These are the everyday commands themselves, which a new language needs first."""

SYNONYMS: dict[str, Text] = {
    # Translators: Never shown. What a player might type before a chat message, with commas between.
    "say ...": pgettext("typed before the rest", "chat, shout, tell everyone"),
    # Translators: Never shown. What a player might type before a table's code to sit there.
    "join ...": pgettext("typed before the rest", "sit, sit down, go to, rejoin"),
    # Translators: Never shown. What a player might type before a table's code to watch it.
    "watch ...": pgettext("typed before the rest", "spectate, follow"),
    # Translators: Never shown. What a player might type before "a bot" or "a shark" to add one.
    "bot ...": pgettext("typed before the rest", "add"),
    # Translators: Never shown. What a player might type before "sharks" to play them at once.
    "solo ...": pgettext("typed before the rest", "play against, play with"),
    # Translators: Never shown. What a player might type before a preset, or alone for the rules.
    "rules ...": pgettext("typed before the rest", "rule, the rules, change the rules"),
    # Translators: Never shown. What a player might type before "a card" or "card 3" to fish.
    "fish ...": pgettext("typed before the rest", "draw, take, pick"),
    # Translators: Never shown. What a player might type before a move's number, or alone to review.
    "review ...": pgettext("typed before the rest", "replay, go to move"),
    # Translators: Never shown. What a player might type before a new name.
    "name ...": pgettext("typed before the rest", "call me, my name is, rename me"),
    # Translators: Never shown. What a player might type before a command to hear what it does.
    "help ...": pgettext("typed before the rest", "explain, how do i"),
    # Translators: Never shown, and not word for word, like every "typed line". List, with commas,
    # the whole lines that a player might type for the same thing. Here: to hear their cards.
    "hand": pgettext(
        "typed line",
        "cards, my cards, my hand, hands, what do i have, what have i got, what cards do i have",
    ),
    "turn": pgettext(
        "typed line",
        "whose turn, whose turn is it, whose go, whose go is it, who's turn, who's turn is it, "
        "who is next, is it my turn, my turn",
    ),
    "score": pgettext(
        "typed line", "the score, scores, sets, my score, who is winning, who's winning"
    ),
    "table": pgettext("typed line", "the table, status, pond, how many cards"),
    "log": pgettext("typed line", "the log, moves, last moves, what happened"),
    "who": pgettext("typed line", "players, who is here, who is playing"),
    "who online": pgettext("typed line", "online, who is online, who's online"),
    "code": pgettext("typed line", "my code, the code, rejoin code, my rejoin code, table code"),
    "repeat": pgettext("typed line", "repeat that, pardon, what, what was that"),
    "hint": pgettext("typed line", "a hint, give me a hint, what should i ask"),
    "tables": pgettext("typed line", "the tables, games, which tables are there"),
    "solo": pgettext("typed line", "play bots, play alone, play the computer"),
    "bot remove": pgettext("typed line", "remove bot, remove a bot, remove the bot"),
    "start": pgettext("typed line", "begin, deal the cards, start the game"),
    "again": pgettext("typed line", "play again, another game, new game, rematch"),
    "leave": pgettext(
        "typed line", "leave the table, leave the game, leave table, leave game, stop watching"
    ),
    "quit": pgettext("typed line", "bye, goodbye, log off, disconnect, quit the game, quit game"),
    # Translators: Never shown. Whole lines that step forward in the review of a game.
    "next": pgettext("typed line", "next move, forward, go on"),
    # Translators: Never shown. Whole lines that jump to the next costly ask in a review.
    "next miss": pgettext("typed line", "next miss, next mistake"),
    # Translators: Never shown. Whole lines that step back in the review of a game.
    "back": pgettext("typed line", "go back, previous, previous move"),
    "brief on": pgettext("typed line", "be brief, brief mode, shorter, turn brief on"),
    "brief off": pgettext("typed line", "verbose, longer, brief mode off, turn brief off"),
    "bell on": pgettext("typed line", "ring the bell, turn the bell on, turn on the bell"),
    "bell off": pgettext("typed line", "no bell, turn the bell off, turn off the bell"),
    "help": pgettext("typed line", "help me, commands, what can i do, what can i type"),
    "help game": pgettext("typed line", "how to play, how do i play"),
    "fish": "go, go fish",
    "quit ...": "exit",
    "start ...": "deal",
    "practice ...": "practise",
    "language ...": "languages",
}
"""A key is what its phrases stand for. With "...", they begin a line, and its rest is kept.
Without, they are the whole line."""
