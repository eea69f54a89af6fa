"""Read asks with no table, and write small catalogues."""

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.text.ask_reader import AskReader, askable_ranks
from gofish_lan.frontends.text.vocabulary import vocabulary_of
from gofish_lan.language.catalogues import ENGLISH


class Reader:
    def __init__(self, language=ENGLISH):
        self._reader = AskReader()
        self._askable = askable_ranks(vocabulary_of(language), len(language.faces.names))

    def read(self, typed, names):
        return Ask(*self._reader.read(typed, names, self._askable))


def write_catalogue(folder, code, name, translations):
    catalogue = Catalog(locale="en", language_team=name, fuzzy=False)
    for message, words in translations.items():
        catalogue.add(message.text, words, context=message.context)
    with (folder / f"{code}.po").open("wb") as file:
        write_po(file, catalogue)
