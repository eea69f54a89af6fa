"""In practice, a player asks with a card, and then picks or types its answer."""

from itertools import islice
from string import ascii_lowercase

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import SEA, written
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.text.ask_reader import Askable
from gofish_lan.frontends.text.spelling import Glossary, pieces_of, words_of
from gofish_lan.frontends.text.vocabulary import Vocabulary
from gofish_lan.host.api.snapshots import Question, Snapshot, TableView
from gofish_lan.language.catalogues import ENGLISH, Language

# Translators: The word answer is typed, and stays in English.
_HOW_TO_TYPE = _("Type answer and then your answer.")


def is_questioned(now: Snapshot) -> bool:
    """Return whether a question of the host's is waiting for this player."""
    return bool(now.table and now.table.practice and now.table.practice.question)


def askable_cards(vocabulary: Vocabulary, table: TableView, view: View) -> Askable:
    """Return the cards in the hand as what an ask can name, by their faces or their numbers.

    A family's name means nothing here, so trying one tells nothing about the hand.
    """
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
    """A lettered question gives its options letters, since a family may itself be a number."""

    def __init__(self, question: Question, language: Language) -> None:
        self.id = question.id
        self.is_typed = not question.options
        self._question = question
        self._options = practice.options(question)
        self._names = Glossary(
            *(
                [(each.say(option), at) for at, option in enumerate(self._options)]
                for each in (language, ENGLISH)
            )
        )
        # A letter that is itself an option would be ambiguous too.
        free = (letter for letter in ascii_lowercase if not self._names.meanings([letter]))
        self._letters = list(islice(free, len(self._options)))

    def about_own_card(self) -> list[Text]:
        how = (
            [_("Type the letter, or the answer itself.")] if self._options else self._how_to_type()
        )
        return [self._worded(), *self._lettered(), *how]

    def from_the_host(self, explains: bool = True) -> list[Text]:
        how = self._how_to_type() if explains and not self._options else []
        return [_("Question: {question}", question=self._worded()), *self._lettered(), *how]

    def given(self, typed: str) -> int | str:
        """Read what follows the word `answer`, as an option's number or as typed text."""
        if not self._options:
            return typed
        if (option := self.by_letter_or_name(typed)) is None:
            raise self.not_an_answer()
        return option

    def not_an_answer(self) -> Refusal:
        none = _("That is none of the choices. Press Enter to hear them again.")
        return Refusal(none if self._options else _HOW_TO_TYPE)

    def by_letter(self, typed: str) -> int | None:
        letter = " ".join(words_of(typed))
        return self._letters.index(letter) if letter in self._letters else None

    def by_letter_or_name(self, typed: str) -> int | None:
        named = self._names.meanings(pieces_of(typed))
        return named[0] if len(named) == 1 else self.by_letter(typed)

    def _worded(self) -> Text:
        """Return the question. Where the card is a picture, its name has to stand in for it."""
        if self._question.deck != SEA:
            return practice.worded(self._question)
        return _("Which family does “{card}” belong to?", card=written(SEA, self._question.card))

    def _how_to_type(self) -> list[Text]:
        return [_HOW_TO_TYPE, *filter(None, [practice.accents(self._question)])]

    def _lettered(self) -> list[Text]:
        return [
            _("{letter}: {family}", letter=letter.upper(), family=option)
            for letter, option in zip(self._letters, self._options, strict=True)
        ]
