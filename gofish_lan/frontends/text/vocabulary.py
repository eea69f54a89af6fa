"""This module has the words that a player may type in an ask, in English and in their language."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gofish_lan.common.messages import Message, pgettext
from gofish_lan.engine.cards import DECK, RANKS, Rank, rank_of
from gofish_lan.frontends.text.phrases import COMMAND_WORDS
from gofish_lan.frontends.text.spelling import Glossary, pieces_of, plain, words_of
from gofish_lan.language.catalogues import ENGLISH, Language
from gofish_lan.narration.words import plural, singular, some

# Translators: Never shown, and not word for word. List, with commas, every word that a player
# might type around the name and the rank in an ask ("Ben, do you have any queens, please?", "ask
# Ben for queens"): verbs, pronouns, prepositions, articles. End an elided word with an apostrophe.
FILLERS = pgettext(
    "typed around an ask",
    "ask, for, any, do, does, you, have, has, got, please, pls, from, some, your, the, an, a, "
    "hey, give, me, bot, with, card, cards",
)
# Translators: Never shown. The words for "card" in "ask Ben card 2", with commas between them.
CARD_WORDS = pgettext("typed before a card's number", "card")
_COUNTS = (1, 2, 5)
"""Between them, these bring out a language's plural forms."""
_TEN = 9


class Vocabulary:
    """A vocabulary has a language's fillers, and its deck's ranks. `vocabulary_of` makes one."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.is_english = language.code == ENGLISH.code
        english = ENGLISH.with_faces(language.faces)
        own = f"{language.say(FILLERS)},{language.say(COMMAND_WORDS['ask ...'])}"
        self.own_fillers = frozenset(() if self.is_english else words_of(own))
        self.fillers = self.own_fillers | set(words_of(english.say(FILLERS)))
        self.card_words = [*_listed(language, CARD_WORDS), *_listed(english, CARD_WORDS)]
        self.families = Glossary(_names(language), _names(english))
        self.ranks = Glossary(
            _names(language), _faces(language), _names(english), _faces(english), _slang(english)
        )

    def pieces(self, typed: str) -> list[str]:
        """Cut text into pieces, with an elided filler, as in "d'as", parted from its word."""
        pieces: list[str] = []
        for piece in pieces_of(typed):
            elided = re.fullmatch(r"(\w+['’])(\w\w.*)", piece)
            pieces += (
                elided.groups() if elided and plain(elided[1]) in self.own_fillers else [piece]
            )
        return pieces


@lru_cache(maxsize=64)
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def _listed(language: Language, message: Message) -> list[str]:
    return [phrase for phrase in language.say(message).split(",") if words_of(phrase)]


def _names(language: Language) -> Iterator[tuple[str, Rank]]:
    """Yield each rank's name in every grammatical form."""
    faces = language.faces
    for rank, name in enumerate(faces.names):
        texts = [name, singular(rank), plural(rank)]
        if faces.are_playing_cards or faces.creatures:
            texts += (some(count, rank).filled(number="") for count in _COUNTS)
        yield from ((form, rank) for text in texts for form in language.forms(text))


def _faces(language: Language) -> Iterator[tuple[str, Rank]]:
    cards = (card for card in DECK if rank_of(card) < len(language.faces.names))
    return ((language.say(language.faces.text(card)), rank_of(card)) for card in cards)


def _slang(english: Language) -> Iterator[tuple[str, Rank]]:
    """Yield spellings such as 10s, Qs and sixs. In English, "as" is only a word."""
    faces = english.faces
    for rank in RANKS[: len(faces.names)]:
        names = {english.say(faces.name(rank)), english.say(singular(rank))}
        yield from ((f"{name}s", rank) for name in names if name.lower() != "a")
    if faces.are_playing_cards:
        yield "t", _TEN
