"""This module understands an ask however loosely it is typed, and asks back if it is ambiguous.

An ask has two halves: a player, and a thing, which is a rank or in practice a card. The line is cut
into pieces, and every run of pieces that names a thing is tried, the likeliest first. A reading
holds if the other pieces name a player, or are only fillers such as "do you have". If a half is
missing or unclear, the reader keeps the other, and refuses with a question.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, in_a_row, one_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text.names import seats_called
from gofish_lan.frontends.text.spelling import Glossary, plain, spellings, words_of
from gofish_lan.frontends.text.vocabulary import Vocabulary
from gofish_lan.narration.words import listed

_MOST_PIECES = 40
"""No ask is longer, and the work of reading one grows with the square of its length."""


class Askable(NamedTuple):
    """This is what an ask can name: the ranks or, in practice, the cards in the hand."""

    vocabulary: Vocabulary
    glossary: Glossary
    labels: Mapping[int, Text]
    missing: Message
    """This is the question to ask back when only the player, `{name}`, was clear."""
    unknown: Text


def askable_ranks(vocabulary: Vocabulary, count: int) -> Askable:
    labels = {rank: listed(rank) for rank in range(count)}
    if vocabulary.language.faces.are_playing_cards:
        missing = _("Ask {name} for which rank?")
        unknown = _("Which rank is that? Ranks are ace, 2 to 10, jack, queen, king.")
    else:
        missing = _("Ask {name} for which family?")
        unknown = _("Which family is that? They are: {names}.", names=in_a_row(labels.values()))
    return Askable(vocabulary, vocabulary.ranks, labels, missing, unknown)


class _Reading(NamedTuple):
    """A reading has the seats and the things that a line could mean."""

    seats: list[int]
    things: list[int]


class AskReader:
    """A reader remembers the clear half of an ask, so that a question back can be answered."""

    def __init__(self) -> None:
        self._target: int | None = None
        self._thing: int | None = None

    def is_answered_by(self, typed: str, askable: Askable) -> bool:
        """Return whether a line names the thing that was asked back for.

        After "for which family?", "fish" is a family and no command.
        """
        pieces = askable.vocabulary.pieces(typed)
        return self._target is not None and bool(askable.glossary.meanings(pieces))

    def could_be_ask(self, typed: str, names: Mapping[int, str], askable: Askable) -> bool:
        pieces = askable.vocabulary.pieces(typed)[:_MOST_PIECES]
        return names_a_thing(pieces, askable) or bool(named_first(pieces, names, askable))

    def read(self, typed: str, names: Mapping[int, str], askable: Askable) -> tuple[int, int]:
        """Return the seat, and the rank or card. `names` holds the other players, by seat."""
        target = self._target
        thing = self._thing
        answered = self.is_answered_by(typed, askable)
        self._target = self._thing = None
        pieces = askable.vocabulary.pieces(typed)
        if answered:
            seats, things = _Reading([], askable.glossary.meanings(pieces))
        else:
            seats, things = _halves(pieces, names, askable)
        if not seats and things and target is not None and target in names:
            seats = [target]
        if seats and not things and thing is not None and thing in askable.labels:
            things = [thing]
        seats = seats or list(names)
        if len(seats) > 1:
            self._thing = things[0] if len(things) == 1 else None
            raise Refusal(_("Whom do you mean: {names}?", names=one_of(names[x] for x in seats)))
        if len(things) == 1:
            return seats[0], things[0]
        self._target = seats[0]
        if labels := [askable.labels[x] for x in things if x in askable.labels]:
            raise Refusal(_("Which do you mean: {choices}?", choices=one_of(labels)))
        raise Refusal(askable.missing.filled(name=names[seats[0]]))


def _halves(pieces: Sequence[str], names: Mapping[int, str], askable: Askable) -> _Reading:
    """Return the likeliest reading of a line. Either of its halves may be missing."""
    vocabulary = askable.vocabulary
    if len(pieces) > _MOST_PIECES:
        raise _puzzled([], names, askable)
    readings = list(_readings(pieces, names, askable))
    both = next((each for each in readings if each.seats), None)
    if both and not plain(pieces[-1]) and askable.glossary.meanings(pieces[-1:]):
        return both  # A family may be a punctuation mark.
    words = words_of(" ".join(pieces))
    if whole := [seat for seat, name in names.items() if words and words_of(name) == words]:
        if both and both.seats != whole and both.things[0] in askable.labels:
            question = _(
                "Do you mean {name} for {ranks}, or the player {other}? Say it with the word for."
            ).filled(name=names[both.seats[0]], ranks=askable.labels[both.things[0]])
            raise Refusal(question.filled(other=names[whole[0]]))
        return _Reading(seats_called(" ".join(pieces), names, vocabulary), [])
    if readings:
        return both or readings[0]
    seats = seats_called(" ".join(pieces), names, vocabulary)
    if not seats and set(words) - vocabulary.fillers:
        raise _puzzled(pieces, names, askable)
    return _Reading(seats, [])


def _readings(
    pieces: Sequence[str], names: Mapping[int, str], askable: Askable
) -> Iterator[_Reading]:
    """Yield each way to take some pieces for the thing and the rest for a name, likeliest first."""
    vocabulary, words = askable.vocabulary, [plain(piece) for piece in pieces]
    empty = {"", *vocabulary.fillers}

    def likelihood(span: tuple[int, int]) -> tuple[int, ...]:
        """Favour a thing that comes last and is long. Elsewhere, a filler is a last resort."""
        start, end = span
        ends_the_line = any(words[start:end]) and not any(words[end:])
        if set(words[start:end]) <= empty and not ends_the_line:
            return 0, any(words[start:end]), end, -start
        return 1, ends_the_line, set(words[end:]) <= empty, -start, end

    for start, end in sorted(_spans(pieces, askable.glossary), key=likelihood, reverse=True):
        leads_to_a_name = not set(words[end : end + 1]) <= empty
        if leads_to_a_name and set(words[start:end]) <= vocabulary.own_fillers:
            continue  # "Pide a Ben" does not ask for aces.
        rest = [*pieces[:start], *pieces[end:]]
        seats = seats_called(" ".join(rest), names, vocabulary)
        if seats or set(map(plain, rest)) <= empty:
            yield _Reading(seats, askable.glossary.meanings(pieces[start:end]))


def _spans(pieces: Sequence[str], glossary: Glossary) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of pieces that the glossary knows."""
    for start in range(len(pieces)):
        for end in range(start + 1, min(len(pieces), start + glossary.most_pieces) + 1):
            if glossary.meanings(pieces[start:end]):
                yield start, end


def names_a_thing(pieces: Sequence[str], askable: Askable) -> bool:
    """Return whether any of the pieces name a rank or a card. The "a" of "what a day" is no ace."""
    words, fillers = [plain(x) for x in pieces[:_MOST_PIECES]], askable.vocabulary.fillers
    return any(
        not set(words[start:end]) <= fillers or set(words[end:]) <= {"", *fillers}
        for start, end in _spans(pieces[:_MOST_PIECES], askable.glossary)
    )


def named_first(pieces: Sequence[str], names: Mapping[int, str], askable: Askable) -> int:
    """Return how many pieces at the start name a player."""
    ends = range(min(len(pieces), _MOST_PIECES), 0, -1)
    return next(
        (x for x in ends if seats_called(" ".join(pieces[:x]), names, askable.vocabulary)), 0
    )


def _puzzled(pieces: Sequence[str], names: Mapping[int, str], askable: Askable) -> Refusal:
    """Return the refusal for a line that has no reading, with a guess at a misspelt rank."""
    if not (count := named_first(pieces, names, askable)):
        return Refusal(_("Whom do you mean? You can ask {names}.", names=one_of(names.values())))
    language = askable.vocabulary.language
    labels = {spellings(words_of(language.say(x)))[-1]: x for x in askable.labels.values()}
    typed = spellings(pieces[count:])[-1][:20]
    # One number is no misspelling of another.
    if typed.isalpha() and (close := get_close_matches(typed, labels, 1)):
        if language.faces.are_playing_cards:
            return Refusal(_("Which rank is that? Do you mean {ranks}?", ranks=labels[close[0]]))
        return Refusal(_("Did you mean {word}?", word=labels[close[0]]))
    return Refusal(askable.unknown)
