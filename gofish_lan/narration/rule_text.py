"""Explain each rule and preset in a line."""

from gofish_lan.common.messages import Message, Text, _, ngettext, pgettext, sentences
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.rules import Rules, RuleValue, spell

_PRESET_NAMES = {
    "classic": pgettext("preset", "classic"),
    "places": pgettext("preset", "places"),
    "most-sets": pgettext("preset", "most-sets"),
    "quick": pgettext("preset", "quick"),
    "pairs": pgettext("preset", "pairs"),
    "young": pgettext("preset", "young"),
    "double": pgettext("preset", "double"),
    "books": pgettext("preset", "books"),
    "teams": pgettext("preset", "teams"),
}

PRESET_TITLES = {
    "classic": _("First out wins"),
    "places": _("Play for places"),
    "most-sets": _("Most sets win"),
    "quick": _("Short game"),
    "pairs": _("Pairs"),
    "young": _("For the youngest"),
    "double": _("Two decks"),
    "books": _("American rules"),
    "teams": _("Teams"),
}
PRESET_LINES = {
    "classic": _("The first player with no cards wins."),
    "places": _("The first one out wins, and the others play on for second and third."),
    "most-sets": _("Play until every card is laid. The most sets win."),
    "quick": _("A short game: it ends when the pond is empty, if nobody is out by then."),
    "pairs": _("Two of a kind make a set."),
    "young": _("For the youngest: a small deck, and the most pairs win."),
    "double": _("Two decks and twice the cards in hand."),
    "books": _("The American game: most sets win, and a lucky draw earns a turn."),
    "teams": _("Four or six play as two sides, and the first side with seven sets wins."),
}

LEVEL_NAMES = {
    "minnow": pgettext("bot", "minnow"),
    "perch": pgettext("bot", "perch"),
    "pike": pgettext("bot", "pike"),
    "shark": pgettext("bot", "shark"),
}

LEVEL_LINES = {
    "minnow": _("who asks at random"),
    "perch": _("who remembers the last few asks"),
    "pike": _("who never forgets"),
    "shark": _("who never forgets, and plans ahead"),
}


RULE_LABELS = {
    "goal": _("Goal"),
    "set_size": _("Cards in a set"),
    "decks": _("Decks"),
    "ranks": _("Ranks in the deck"),
    "hand_size": _("Cards dealt"),
    "pond": _("Pond"),
    "pond_empty": _("Empty pond"),
    "play_for_places": _("Play for places"),
    "robbed_is_out": _("Win when robbed"),
    "set_gives_turn": _("Set earns a turn"),
    "lucky_draw": _("Lucky draw"),
    "teams": _("Teams"),
}

_RULE_LINES: dict[str, dict[RuleValue, Message]] = {
    "goal": {
        "first-out": PRESET_LINES["classic"],
        "most-sets": PRESET_LINES["most-sets"],
    },
    "set_size": {
        4: by_deck(
            _("Four cards of one rank make a set."), _("Four cards of one family make a set.")
        ),
        2: by_deck(
            _("Two cards of one rank make a set."), _("Two cards of one family make a set.")
        ),
    },
    "decks": {
        1: _("One deck, with four cards of each rank."),
        2: _("Two decks, with eight cards of each rank."),
    },
    "hand_size": {None: _("Everyone gets 7 cards for each deck, or 5 if four or more play.")},
    "pond": {
        "spread": _("When you go fishing, you choose a face-down card yourself."),
        "stack": _("When you go fishing, the top card is drawn for you."),
    },
    "pond_empty": {
        "play-on": _("When the pond is empty, play goes on without drawing."),
        "most-sets": _("When the pond is empty, the game ends and the most sets win."),
        "draw": _("When the pond is empty, the game ends in a draw."),
    },
    "play_for_places": {
        False: _("Nobody plays on for second place."),
        True: _("After the first player is out, the rest play on for their places."),
    },
    "robbed_is_out": {
        True: _("If somebody takes your last card, you are out first."),
        False: _("Giving away your last card does not put you out."),
    },
    "set_gives_turn": {
        True: _("If the card you fish completes a set, you go again."),
        False: _("Completing a set with a fished card earns no extra turn."),
    },
    "lucky_draw": {
        False: _("Fishing the rank you asked for earns nothing."),
        True: _("If you fish the rank you asked for, you go again."),
    },
    "teams": {
        False: _("Everybody plays for themselves."),
        True: _("Two sides play, and partners add their sets together."),
    },
}

_VALUE_WORDS = {
    "first-out": pgettext("rule value", "first out wins"),
    "most-sets": pgettext("rule value", "most sets win"),
    "spread": pgettext("rule value", "pick a card"),
    "stack": pgettext("rule value", "top card"),
    "play-on": pgettext("rule value", "play on"),
    "draw": pgettext("rule value", "a draw"),
    "true": pgettext("rule value", "yes"),
    "false": pgettext("rule value", "no"),
    "unset": pgettext("rule value", "the usual"),
}


def preset_name(rules: Rules) -> Message:
    return _PRESET_NAMES.get(rules.preset or "") or pgettext("preset", "custom")


def value_word(value: RuleValue) -> Text:
    return _VALUE_WORDS.get(spell(value), spell(value))


def rule_line(key: str, value: RuleValue) -> Message:
    if key == "hand_size" and isinstance(value, int):
        return ngettext(
            "Each player is dealt {count} card.", "Each player is dealt {count} cards.", value
        )
    if key == "ranks" and isinstance(value, int):
        return ngettext("The deck has {count} rank.", "The deck has {count} ranks.", value)
    return _RULE_LINES[key][value]


def goal_words(rules: Rules) -> Message:
    goal = _("first out wins") if rules.goal == "first-out" else _("most sets win")
    if rules.teams:
        goal = _("teams, first to {sets} sets", sets=rules.majority)
    return _("{goal}, pairs", goal=goal) if rules.set_size == 2 else goal


def match_goal(wins: int) -> Message:
    return ngettext(
        "The first to win {count} game wins the match.",
        "The first to win {count} games wins the match.",
        wins,
    )


def unusual_rules(rules: Rules) -> list[Message]:
    """Tell what `how_to_play` leaves out and a player of the classic game would not expect."""
    usual = Rules().options()
    return [
        rule_line(key, value)
        for key, value in rules.options().items()
        if value != usual[key] and key not in ("goal", "set_size", "teams")
    ]


def how_to_play(rules: Rules) -> list[Text]:
    return [
        by_deck(
            _("Ask another player for a rank that you hold."),
            _("Ask another player for a family that you hold."),
        ),
        _("If they have any, you get them all and ask again."),
        _("If not: Go fish! Take a card from the pond, and the next player goes."),
        sentences(rule_line("set_size", rules.set_size), _("It is laid down for you.")),
        *([rule_line("set_gives_turn", True)] if rules.set_gives_turn else []),
        goal_line(rules),
    ]


def goal_line(rules: Rules) -> Message:
    if not rules.teams:
        return rule_line("goal", rules.goal)
    line = _("The first side with {sets} sets wins. You may ask a partner too.")
    return line.filled(sets=rules.majority)


def next_bot_line(level: str) -> Message:
    line = _("The next bot is a {level}, {manner}.")
    return line.filled(level=LEVEL_NAMES[level], manner=LEVEL_LINES[level])


def private_line(code: str) -> Message:
    return _("Only friends with the code {code} get in.", code=code)
