"""Practice: ask with a card, and then pick its family from lettered options."""

from string import ascii_lowercase

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.text.ask_reader import Askable
from gofish_lan.frontends.text.spelling import Glossary, words_of
from gofish_lan.frontends.text.vocabulary import Vocabulary
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import TableView
from gofish_lan.language.catalogues import ENGLISH


def askable_cards(vocabulary: Vocabulary, table: TableView, view: View) -> Askable:
    """A family's name means nothing here, so trying one tells nothing about the hand."""
    hand, faces = practice.shuffled_hand(table, view), table.faces
    # Cards that look alike are one choice.
    alike = {(faces.text(card), rank_of(card)): card for card in hand}
    labels = {card: text for (text, _rank), card in alike.items()}
    shown = (
        [(language.say(text), card) for card, text in labels.items()]
        for language in (vocabulary.language, ENGLISH)
    )
    numbered = (
        (f"{word} {number}", alike[faces.text(card), rank_of(card)])
        for word in vocabulary.card_words
        for number, card in enumerate(hand, 1)
    )
    # Translators: The words ask and card are typed, and stay in English.
    how = _("Type what the card shows, or card and its number, as in: ask NAME card 1.")
    missing = _("Ask {name} with which card?")
    unknown = sentences(_("Which of your cards is that?"), how)
    return Askable(vocabulary, Glossary(*shown, numbered), labels, missing, unknown)


class LetteredQuestion:
    """The question about one card. Its options have letters, since a family may be a number."""

    def __init__(
        self, vocabulary: Vocabulary, table: TableView, view: View, target: int, card: Card
    ) -> None:
        self._faces = table.faces
        self._target = target
        self._card = card
        self._game, self._step = table.game, view.step
        # A letter that is itself a family would be ambiguous too.
        free = (x for x in ascii_lowercase if not vocabulary.families.meanings([x]))
        self._options = dict(zip(free, practice.options(table, view, card), strict=False))

    def lines(self) -> list[Text]:
        # Where the card is a picture, its name has to stand in for it.
        question = _("Which family does “{card}” belong to?", card=self._faces.text(self._card))
        options = (
            _("{letter}: {family}", letter=letter.upper(), family=self._faces.name(rank))
            for letter, rank in self._options.items()
        )
        return [question, *options, _("Type the letter, or the family's name.")]

    def is_answered_by(self, typed: str, vocabulary: Vocabulary) -> bool:
        return bool(self._picked(typed, vocabulary))

    def answer(self, typed: str, vocabulary: Vocabulary) -> c.AskWith:
        picked = self._picked(typed, vocabulary)
        if len(picked) != 1:
            raise Refusal(_("That is none of the choices. Press Enter to hear them again."))
        return c.AskWith(self._game, self._step, self._target, self._card, picked[0])

    def _picked(self, typed: str, vocabulary: Vocabulary) -> list[Rank]:
        if (letter := " ".join(words_of(typed))) in self._options:
            return [self._options[letter]]
        pieces = vocabulary.pieces(typed)
        return [x for x in vocabulary.families.meanings(pieces) if x in self._options.values()]
