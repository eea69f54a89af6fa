"""Understand an ask however loosely it is typed, and ask back where it is ambiguous."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from gofish_lan.common.messages import _, one_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import RANK_NAMES, RANKS, Rank
from gofish_lan.engine.moves import Ask
from gofish_lan.host.api.snapshots import Seat
from gofish_lan.language.words import plural, singular

_FILLER = frozenset(
    (
        *("ask", "for", "any", "do", "does", "you", "have", "has", "got", "please", "pls"),
        *("from", "some", "your", "the", "an", "a", "hey", "give", "me", "bot"),
    )
)
_RANKS = {
    spelling: rank
    for rank in RANKS
    for name in (RANK_NAMES[rank].lower(), str(singular(rank)))
    for spelling in (name, name + "s", str(plural(rank)))
    if spelling != "as"
} | {"t": 9}


def words_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    plain = re.sub(r"['’\u0300-\u036f]", "", plain)
    return re.sub(r"[,.?!:;()\"]", " ", plain).split()


def without_aliases(typed: str, seats: Sequence[Seat]) -> str:
    """With "Perch B" put as that bot's own name. So is "Perch", if there is no other."""
    for seat in (each for each in seats if each.alias):
        level, letter = seat.alias.split()
        rivals = sum((each.alias or each.name).startswith(level) for each in seats) > 1
        pattern = rf"\b{level}(\s+{letter}){'' if rivals else '?'}\b"
        typed = re.sub(pattern, seat.name, typed, flags=re.IGNORECASE)
    return typed


def seats_called(words: Sequence[str], names: Mapping[int, str]) -> list[int]:
    """Those with just that name or, failing that, with a name or a word that starts so."""
    spelled = {seat: " ".join(words_of(name)) for seat, name in names.items()}
    for wanted in (" ".join(words), " ".join(word for word in words if word not in _FILLER)):
        if exact := [seat for seat, name in spelled.items() if wanted and name == wanted]:
            return exact
    return [seat for seat, name in spelled.items() if wanted and f" {wanted}" in f" {name}"]


class AskReader:
    """Remembers the half of an ask that was clear, so that a question back can be answered."""

    def __init__(self) -> None:
        self._target: int | None = None
        self._rank: Rank | None = None

    def could_be_ask(self, typed: str, names: Mapping[int, str]) -> bool:
        words = words_of(typed)
        return any(word in _RANKS for word in words) or bool(seats_called(words, names))

    def read(self, typed: str, names: Mapping[int, str]) -> Ask:
        """`names` holds the other players, by seat."""
        remembered, self._target, self._rank = (self._target, self._rank), None, None
        seats, rank = _halves(typed, names)
        if not seats and rank is not None and remembered[0] in names:
            seats = [seat for seat in names if seat == remembered[0]]
        rank = remembered[1] if rank is None and seats else rank
        seats = seats or list(names)
        if len(seats) > 1:
            self._rank = rank
            raise Refusal(_("Whom do you mean: {names}?", names=one_of(names[x] for x in seats)))
        if rank is None:
            self._target = seats[0]
            raise Refusal(_("Ask {name} for which rank?", name=names[seats[0]]))
        return Ask(seats[0], rank)


def _halves(typed: str, names: Mapping[int, str]) -> tuple[list[int], Rank | None]:
    """The seats that may be meant, and the rank. Either may be missing."""
    for seat, name in names.items():
        head, _space, tail = typed.strip().rpartition(" ")
        if head == name and tail.lower() in _RANKS and typed.strip() not in names.values():
            return [seat], _RANKS[tail.lower()]
    words = words_of(typed)
    while words and words[-1] in _FILLER and words[-1] != "a":
        words.pop()
    whole = [seat for seat, name in names.items() if words_of(name) == words]
    if words and words[-1] in _RANKS:
        rank, rest = _RANKS[words[-1]], words[:-1]
    elif words and words[0] in _RANKS and not whole and seats_called(words[1:], names):
        rank, rest = _RANKS[words[0]], words[1:]
    else:
        rank, rest = None, words
    seats = seats_called(rest, names)
    if whole and rank is not None:
        if seats and seats != whole:
            question = _(
                "Do you mean {name} for {ranks}, or the player {other}? Say it with the word for."
            )
            raise Refusal(
                question.filled(name=names[seats[0]], ranks=plural(rank), other=names[whole[0]])
            )
        return whole, None
    if not seats and (unknown := [word for word in rest if word not in _FILLER]):
        raise _puzzled(unknown, names, has_rank=rank is not None)
    if rank is not None and any(word in _RANKS and word != "a" for word in rest) and not seats:
        raise Refusal(_("Which rank do you mean? Ask for one at a time."))
    return seats, rank


def _puzzled(words: list[str], names: Mapping[int, str], has_rank: bool) -> Refusal:
    if not has_rank and seats_called(words[:-1], names):
        ranks = {str(plural(rank)): plural(rank) for rank in RANKS}
        if close := get_close_matches(words[-1][:20], ranks, 1):
            return Refusal(_("Which rank is that? Do you mean {ranks}?", ranks=ranks[close[0]]))
        return Refusal(_("Which rank is that? Ranks are ace, 2 to 10, jack, queen, king."))
    return Refusal(_("Whom do you mean? You can ask {names}.", names=one_of(names.values())))
