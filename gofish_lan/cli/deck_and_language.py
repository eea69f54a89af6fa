"""Look up what --deck and --language mean, for every command that takes them."""

import shlex
from dataclasses import replace
from pathlib import Path

from gofish_lan.cli.config import Config
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.decks import confirmed
from gofish_lan.decks.deck import Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.decks.file import read_deck
from gofish_lan.decks.shelf import Shelf, with_free_name
from gofish_lan.files.choices import FileChoices
from gofish_lan.host.settings import HostSettings
from gofish_lan.language.catalogues import Catalogues


def catalogues_in(data_folder: Path | None) -> Catalogues:
    return Catalogues([data_folder / "languages"] if data_folder else [])


def host_settings(
    config: Config, data_folder: Path | None, other_decks: tuple[Deck, ...] = ()
) -> HostSettings:
    """Return the host's settings with the language and the deck looked up, or refuse them."""
    settings = _with_language(replace(config.settings, decks=other_decks), data_folder)
    return _with_deck(settings, config, data_folder)


def _with_language(settings: HostSettings, data_folder: Path | None) -> HostSettings:
    """Turn the name of a language into its code, so that `Polski` and `pl_PL` become `pl`."""
    code = catalogues_in(data_folder).checked(settings.language)
    given = replace(settings.given, language=settings.given.language and code)
    return replace(settings, language=code, given=given)


def _with_deck(settings: HostSettings, config: Config, data_folder: Path | None) -> HostSettings:
    if not (wanted := config.deck):
        return settings
    shelf = shelf_in(data_folder, settings.encoding, settings.decks)
    if file := wanted.file:
        deck = shelf.from_file(file) or with_free_name(
            _read(file, shelf, _is_confirmed(file, config.data_folder)), shelf.decks
        )
    else:
        deck = named_deck(shelf, wanted.name_or_file)
    if settings.practice and not faces_of(deck).can_be_practised:
        raise Refusal(
            f"There is nothing to practise in {deck.name}: each card shows its family's name."
        )
    return replace(
        settings,
        deck=deck.name,
        decks=settings.decks if deck in shelf.decks else (*settings.decks, deck),
        given=replace(settings.given, deck=deck.name),
    )


def _is_confirmed(file: Path, data_folder: Path) -> bool:
    """Tell whether a deck's file was confirmed. `play` asks too, so this writes nothing."""
    if not (data_folder / confirmed.FILE_NAME).exists():
        return False
    return confirmed.Confirmed(data_folder / "decks", (), FileChoices()).has(file)


def _read(file: Path, shelf: Shelf, is_confirmed: bool) -> Deck:
    command = f"gofish-lan deck {shlex.quote(str(file))} --add"
    advice = f"Confirm it with `{command}`. If you mend it there, give --deck its new name."
    return read_deck(file, shelf.choices, is_confirmed, advice)


def shelf_in(data_folder: Path | None, encoding: str | None, given: tuple[Deck, ...] = ()) -> Shelf:
    return Shelf(given, data_folder / "decks" if data_folder else None, encoding)


def named_deck(shelf: Shelf, name: str) -> Deck:
    """Find a deck by its own name, or by that of its file in the data folder."""
    if deck := shelf.find(name) or shelf.find("-".join(name.split())):
        return deck
    for file in shelf.files:
        if name.casefold() in (file.name.casefold(), file.stem.casefold()):
            return shelf.from_file(file) or _read(file, shelf, is_confirmed=False)
    choices = ", ".join(deck.name for deck in shelf.decks)
    raise Refusal(f"There is no file or deck {excerpt(name, 200)}. The decks are: {choices}.")
