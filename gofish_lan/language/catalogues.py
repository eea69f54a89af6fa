"""Put messages into words. docs/languages.md describes the catalogues."""

import logging
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, in_every_form, put_into_words
from gofish_lan.common.refusal import unknown
from gofish_lan.decks.faces import PLAIN, Faces
from gofish_lan.decks.words import in_deck_words

BUILT_IN = Path(__file__).with_name("po")
_OWN_NAME = re.compile(rb'(?m)^"Language-Team: ([^<\\"]+)')
_ENGLISH = NullTranslations()
# Filling the placeholders of a faulty translation raises one of these.
_BAD_TRANSLATION = (LookupError, ValueError, AttributeError, TypeError)

log = logging.getLogger(__name__)


class Language:
    """A language says messages for one reader, in the words of the deck that they look at.

    What a catalogue lacks, or gets wrong, is said in English.
    """

    def __init__(self, code: str, catalogue: NullTranslations, faces: Faces = PLAIN) -> None:
        self.code = code
        self.faces = faces
        self._catalogue = catalogue
        self._words = lru_cache(maxsize=8192)(self._translate)

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else self._words(text)

    def listed(self, message: Message) -> list[str]:
        """Say a message that is a list with commas between its items, and return the items."""
        return [item.strip() for item in self.say(message).split(",")]

    def forms(self, text: Text) -> list[str]:
        """Say the text in every grammatical form that it has, for reading what is typed."""
        words = in_deck_words(text, self.faces)
        try:
            return [words] if isinstance(words, str) else in_every_form(words, self._catalogue)
        except _BAD_TRANSLATION:
            return [self.say(text)]

    def with_faces(self, faces: Faces) -> "Language":
        return self if faces is self.faces else _language(self.code, self._catalogue, faces)

    def _translate(self, message: Message) -> str:
        text = in_deck_words(message, self.faces)
        if isinstance(text, str):
            return text
        try:
            return put_into_words(text, self._catalogue)
        except _BAD_TRANSLATION:
            return put_into_words(text, _ENGLISH)


_language = lru_cache(maxsize=1024)(Language)
ENGLISH = Language("en", _ENGLISH)


class LanguageName(NamedTuple):
    code: str
    name: str
    """The name is in the language itself."""


class Catalogues:
    """The catalogues are the languages that a host has, each a gettext file named `CODE.po`.

    A file in a later folder wins, and none is parsed until it is needed.
    """

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        found = (path for folder in (BUILT_IN, *folders) for path in sorted(folder.glob("*.po")))
        self._files = {path.stem.lower(): path for path in found if path.stem != ENGLISH.code}
        self._languages = {ENGLISH.code: ENGLISH}
        others = (LanguageName(code, _own_name(path)) for code, path in self._files.items())
        self.names = (LanguageName(ENGLISH.code, "English"), *sorted(others, key=lambda x: x.name))

    def language(self, code: str) -> Language:
        if code not in self._languages and code in self._files:
            self._languages[code] = Language(code, _read(self._files[code]))
        return self._languages.get(code, ENGLISH)

    def first_known(self, wishes: Iterable[str]) -> str | None:
        """Return the code of the first language wished for that there is a catalogue of.

        A wish is a code, a language's own name, or a locale such as `pl_PL.UTF-8` or `es-MX`.
        """
        known = {word.casefold(): x.code for x in self.names for word in x}
        for wish in wishes:
            locale = wish.strip().casefold().replace("-", "_").partition(".")[0]
            if code := known.get(locale) or known.get(locale.partition("_")[0]):
                return code
        return None

    def checked(self, wish: str) -> str:
        """Return the code of the language wished for, and refuse one that is unknown."""
        if code := self.first_known([wish]):
            return code
        raise unknown(_("Unknown language: {given}."), wish, (x.code for x in self.names))


def _own_name(path: Path) -> str:
    try:
        found = _OWN_NAME.search(path.read_bytes()[:4000])
    except OSError:
        found = None
    return found[1].decode(errors="replace").strip() if found else path.stem


def _read(path: Path) -> NullTranslations:
    # Babel is imported here, so that a host that speaks only English starts without it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    try:
        write_mo(compiled, read_po(BytesIO(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))))
        return GNUTranslations(BytesIO(compiled.getvalue()))
    except Exception as error:  # Babel raises errors of all kinds.
        log.warning("%s cannot be read, so English is used: %s", path, error)
        return _ENGLISH
