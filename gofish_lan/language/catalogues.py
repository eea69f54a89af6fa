"""Put messages into words."""

from collections.abc import Sequence
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from gofish_lan.common.messages import Message, Text, put_into_words


class Language:
    """What a catalogue lacks is said in English."""

    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue
        self._words = lru_cache(maxsize=8192)(self._translate)

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else self._words(text)

    def _translate(self, message: Message) -> str:
        return put_into_words(message, self._catalogue, self._words)


ENGLISH = Language("en", NullTranslations())


class Catalogues:
    """A language is a gettext file, `CODE.po`, in one of the folders. It is read when needed."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self._files = {path.stem: path for folder in folders for path in folder.glob("*.po")}
        self._languages = {ENGLISH.code: ENGLISH}

    def language(self, code: str) -> Language:
        if code not in self._languages and code in self._files:
            self._languages[code] = Language(code, _read(self._files[code]))
        return self._languages.get(code, ENGLISH)


def _read(path: Path) -> GNUTranslations:
    # Imported here so that a host that speaks only English starts without Babel.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))
