"""The report's tables of the cards that were got wrong."""

from collections.abc import Iterator, Mapping
from html import escape

from gofish_lan.school.misses import Face, Picks, Practice, Tries

_MOST_NAMES = 6


def of_class(practice: Practice, names: Mapping[str, str]) -> Iterator[str]:
    """`names` are by id, in HTML, and in the order in which to list them."""
    if not practice.everyone:
        return
    yield '<section id="practice"><h2>Cards that the class gets wrong</h2>'
    yield (
        '<p class="note">In practice, a pupil picks the family of each card that they ask with. '
        "Only finished games count, and no ask that a bot or the clock made.</p>"
    )
    yield f"<p>{_score(practice.everyone)}</p>"
    missed = practice.everyone.missed()
    for deck in sorted({face.deck for face, _ in missed}):
        yield f'<table class="misses"><caption>{_text(deck)}</caption>{_headings("By")}<tbody>'
        for face, tries in (each for each in missed if each[0].deck == deck):
            pupils = [name for key, name in names.items() if key in tries.missed_by]
            if (more := len(pupils) - _MOST_NAMES) > 1:
                pupils[_MOST_NAMES:] = [f"and {more} more"]
            yield f"<tr>{_cells(face, tries)}<td>{', '.join(pupils)}</td></tr>"
        yield "</tbody></table>"
    yield "</section>"


def of_pupil(picks: Picks | None) -> Iterator[str]:
    if not picks:
        return
    yield f"<p>{_score(picks)}</p>"
    if missed := picks.missed():
        yield f'<table class="misses">{_headings()}<tbody>'
        yield from (f"<tr>{_cells(face, tries)}</tr>" for face, tries in missed)
        yield "</tbody></table>"


def _score(picks: Picks) -> str:
    share = picks.right / picks.total
    return f"<b>{share:.0%}</b> of families picked right: {picks.right:,} of {picks.total:,}"


def _headings(*more: str) -> str:
    headings = ("Card", "Family", "Picked instead", "Wrong", *more)
    return f"<thead><tr>{''.join(f'<th>{x}</th>' for x in headings)}</tr></thead>"


def _cells(face: Face, tries: Tries) -> str:
    picked = " · ".join(
        _text(family) + (f"&nbsp;({times})" if len(tries.wrong) > 1 else "")
        for family, times in tries.wrong.most_common()
    )
    return (
        f'<th scope="row">{_text(face.card)}</th><td>{_text(face.family)}</td><td>{picked}</td>'
        f"<td>{tries.misses}&nbsp;of&nbsp;{tries.total}</td>"
    )


def _text(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"
