"""Each rule and preset explained in a line."""

from gofish_lan.engine.rules import Rules, RuleValue

PRESET_LINES = {
    "classic": "The first player with no cards wins.",
    "places": "The first one out wins, and the others play on for second and third.",
    "most-sets": "Play until every card is laid. The most sets win.",
    "quick": "A short game: it ends when the pond is empty, if nobody is out by then.",
    "pairs": "Two of a kind make a set. Good for the youngest players.",
    "double": "Two decks and twice the cards in hand.",
    "books": "The American game: most sets win, and a lucky draw earns a turn.",
}

LEVEL_LINES = {
    "minnow": "who asks at random",
    "perch": "who remembers the last few asks",
    "pike": "who never forgets",
    "shark": "who never forgets, and plans ahead",
}

AID_LINES = {
    "none": "The log shows every move. There are no hints.",
    "hints": "A hint shows what the asks have given away, and suggests an ask.",
    "memory": "The log shows only the last round. The rest is up to your memory!",
}

RULE_LABELS = {
    "goal": "Goal",
    "set_size": "Cards in a set",
    "decks": "Decks",
    "hand_size": "Cards dealt",
    "pond": "Pond",
    "pond_empty": "Empty pond",
    "play_for_places": "Play for places",
    "robbed_is_out": "Robbed is out",
    "set_gives_turn": "Set earns a turn",
    "lucky_draw": "Lucky draw",
}

_RULE_LINES: dict[str, dict[RuleValue, str]] = {
    "goal": {
        "first-out": PRESET_LINES["classic"],
        "most-sets": PRESET_LINES["most-sets"],
    },
    "set_size": {4: "Four cards of one rank make a set.", 2: "Two cards of one rank make a set."},
    "decks": {1: "One deck of 52 cards.", 2: "Two decks, and twice the cards in hand."},
    "hand_size": {None: "Each gets 7 cards a deck, or 5 with four players or more."},
    "pond": {
        "spread": "When you go fishing, you choose a face-down card yourself.",
        "stack": "When you go fishing, the top card is drawn for you.",
    },
    "pond_empty": {
        "play-on": "When the pond is empty, play goes on without drawing.",
        "most-sets": "When the pond is empty, the game ends and the most sets win.",
        "draw": "When the pond is empty, the game ends in a draw.",
    },
    "play_for_places": {
        False: "Nobody plays on for second place.",
        True: "After the first player is out, the rest play on for their places.",
    },
    "robbed_is_out": {
        True: "If first out wins, giving away your last card counts too.",
        False: "Giving away your last card does not put you out.",
    },
    "set_gives_turn": {
        True: "If the card you fish completes a set, you go again.",
        False: "Completing a set with a fished card earns no extra turn.",
    },
    "lucky_draw": {
        False: "Fishing the rank you asked for earns nothing.",
        True: "If you fish the rank you asked for, you go again.",
    },
}


def rule_line(key: str, value: RuleValue) -> str:
    if key == "hand_size" and value is not None:
        return f"Each player is dealt {value}."
    return _RULE_LINES[key][value]


def goal_words(rules: Rules) -> str:
    goal = "first out wins" if rules.goal == "first-out" else "most sets win"
    return goal + (", pairs" if rules.set_size == 2 else "")


def unusual_rules(rules: Rules) -> list[str]:
    """What `how_to_play` leaves out and a player of the classic game would not expect."""
    usual = Rules().options()
    return [
        rule_line(key, value)
        for key, value in rules.options().items()
        if value != usual[key] and key not in ("goal", "set_size")
    ]


def how_to_play(rules: Rules) -> list[str]:
    return [
        "Ask another player for a rank that you hold.",
        "If they have any, you get them all and ask again.",
        "If not: Go fish! Take a card from the pond, and the next player goes.",
        rule_line("set_size", rules.set_size) + " It is laid down for you.",
        rule_line("goal", rules.goal),
    ]
