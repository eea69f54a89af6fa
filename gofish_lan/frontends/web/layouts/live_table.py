"""Lay out the projector's live game: two benches of creatures, with the pond between them."""

from collections.abc import Sequence

from gofish_lan.decks.faces import Faces
from gofish_lan.frontends.screens.live_table import (
    Contestant,
    benches,
    goal,
    headline,
    latest_moves,
    live_title,
    side_scores,
)
from gofish_lan.frontends.screens.table_talk import pond_label
from gofish_lan.frontends.web.cards import laid_sets, rank_picture
from gofish_lan.frontends.web.parts import creature, fitted, line
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import LiveTable

_MOVES = 2
_FLOATING = 10


def live_table(live: LiveTable) -> Element:
    far, near = benches(live)
    title = el("h2.labels", el("span", live_title(live)), el("small.dim", goal(live)))
    moves = (el("p", text) for text in latest_moves(live, _MOVES))
    return el(
        "section.live",
        title,
        _bench("far", far, live.faces),
        _middle(live),
        _bench("near", near, live.faces),
        fitted("live-words", line(headline(live), "at-stake"), *moves),
        key=live.game,
    )


def _bench(kind: str, bench: Sequence[Contestant], faces: Faces) -> Element:
    return el(f"div.live-bench.{kind}", *(_seat(each, faces) for each in bench))


def _seat(who: Contestant, faces: Faces) -> Element:
    first, second = who.figures
    facts = fitted("facts", el("b.name", who.label), el("p", el("b", first)), line(second, "dim"))
    plate = el("div.live-plate", creature(who.creature), facts, laid_sets(faces, who.sets))
    catch = [rank_picture(faces, rank) for rank in who.catch]
    said = el("p.said", who.says, key=who.says) if who.says else None
    caught = el("span.catch", *catch, key=who.catch, aria_hidden="true") if catch else None
    kind = "live-seat.stands-out" if who.stands_out else "live-seat"
    return el(f"div.{kind}", plate, fitted("speech", said, caught))


def _middle(live: LiveTable) -> Element:
    cards = [el("span.back")] * min(live.view.pond, _FLOATING)
    pond = el("div.live-pond", el("div", *cards), el("small", pond_label(live.view.pond)))
    scores = [
        el("div.live-score", el("b", str(score), key=score), el("span", label))
        for label, score in side_scores(live)
    ]
    return el("div.live-middle", *scores[:1], pond, *scores[1:])
