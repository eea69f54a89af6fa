"""The words that the filter knows: glin-profanity's lists, as `word_lists.toml` amends them."""

import json
import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

LANGUAGES = {
    "en": "english", "nl": "dutch", "fr": "french", "de": "german", "es": "spanish", "pl": "polish"
}  # fmt: skip


@cache
def _amendments() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def listed(section: str, key: str) -> frozenset[str]:
    """One list of `word_lists.toml`."""
    words = _amendments()[section].get(key, "").split()
    return frozenset(word.replace("_", " ") for word in words)


@cache
def rude_words(language: str) -> frozenset[str]:
    # The package is not imported: that takes a quarter of a second, for scanners that we never use.
    package = find_spec("glin_profanity")
    assert package and package.origin
    path = Path(package.origin).parent / "data" / "dictionaries" / f"{LANGUAGES[language]}.json"
    words = {word.lower() for word in json.loads(path.read_text("utf-8"))["words"]}
    # Its ready-made disguises are found anyway, and would be found in numbers too.
    words = {word for word in words if not set(word) & set("0123456789$@!*&,")}
    kept = words - listed(language, "dropped")
    return frozenset(kept | listed(language, "added") | listed(language, "inside"))
