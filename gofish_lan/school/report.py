"""A group's progress as one HTML page, which runs no script and fetches nothing."""

from collections.abc import Iterator
from datetime import datetime
from html import escape
from importlib.resources import files

from gofish_lan.common.wording import counted
from gofish_lan.school.progress import Course, Progress
from gofish_lan.school.report_charts import Charts, ordinal
from gofish_lan.school.report_learning import LearningReport
from gofish_lan.school.results import local_time
from gofish_lan.store.row_types import PlayerRow

_CLASS_CHART_WIDTH = 660
_PUPIL_CHART_WIDTH = 340
_NOTHING = "–"
_HEADINGS = ("Games", "Wins", "Average place", "Sure hits", "Taken", "Share taken")

_EXPLANATION = """<aside>
<p><b>What is a sure hit?</b> In Go Fish you may only ask for a rank that you hold. So whoever
asks for sevens tells the table that they have some. If you hold a seven, and they have not given
theirs away or laid them down, asking them cannot fail: that is a sure hit.</p>
<p>The <b>share taken</b> looks at every ask at which a player had a sure hit, and counts how often
the player got cards instead of going fishing. It shows listening and remembering, while places owe
much to the deal. Asks that a bot or the clock made for a player are not counted. Hints can raise
the share, and a share of only a few sure hits says little.</p>
</aside>"""


def page(group: str, progress: Progress, today: datetime) -> str:
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    names = {x.id: _name(x) for x, _ in progress.pupils if x.kind == "person"}
    learning = LearningReport(progress.answers, progress.lists, names).sections()
    body = "\n".join([*learning, *_overview(progress), *_pupils(progress)])
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Go Fish report: {escape(group)}</title>
<style>
{style}</style>
</head>
<body>
<header>
<h1>Go Fish report: <bdi>{escape(group)}</bdi></h1>
<p>{_span(progress)} Written on {_date(today)}.</p>
</header>
{body}
</body>
</html>
"""


def _span(progress: Progress) -> str:
    moments = [*progress.finishes, *(local_time(answer.time) for answer in progress.answers)]
    if not moments:
        return "No game has been finished yet."
    first, last = _date(min(moments)), _date(max(moments))
    return f"Games of {first}." if first == last else f"Games from {first} to {last}."


def _overview(progress: Progress) -> Iterator[str]:
    people = [course for player, course in progress.pupils if player.kind == "person"]
    figures = {
        "People who have played": f"{sum(bool(x.periods) for x in people)} of {len(people)}",
        "Games": f"{len(progress.finishes):,}",
        "Days of play": len({moment.date() for moment in progress.finishes}),
        "Sure hits taken": _percent(progress.everyone.overall.asks.taken_share),
    }
    yield '<section id="play"><h2>Card play</h2>'
    yield "<dl>"
    yield from (f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in figures.items())
    yield "</dl>"
    if progress.everyone.periods:
        yield Charts(progress, _CLASS_CHART_WIDTH).of_class()
    yield _EXPLANATION
    if progress.pupils:
        yield from _table(progress)
    yield "</section>"


def _table(progress: Progress) -> Iterator[str]:
    has_full_names = any(player.full_name for player, _ in progress.pupils)
    yield "<table><thead><tr><th>Name</th>"
    if has_full_names:
        yield '<th class="full">Full name</th>'
    yield "".join(f"<th>{heading}</th>" for heading in _HEADINGS) + "</tr></thead><tbody>"
    for number, (player, course) in enumerate(progress.pupils, 1):
        totals, name = course.overall, _name(player)
        place = f"{totals.average_place:.1f}" if totals.places else _NOTHING
        asks = totals.asks.chances, totals.asks.taken, _percent(totals.asks.taken_share)
        link = f'<a href="#player-{number}">{name}</a>' if totals.games else name
        yield f'<tr><th scope="row">{link}</th>'
        if has_full_names:
            yield f'<td class="full"><bdi>{escape(player.full_name or "")}</bdi></td>'
        yield "".join(f"<td>{x}</td>" for x in (totals.games, totals.wins, place, *asks)) + "</tr>"
    yield "</tbody></table>"


def _pupils(progress: Progress) -> Iterator[str]:
    if not any(course.periods for _, course in progress.pupils):
        return
    charts = Charts(progress, _PUPIL_CHART_WIDTH)
    yield "<section><h2>Player by player</h2>"
    yield (
        f'<p class="note">There is a dot for each {progress.period.name} of play. The dashed line '
        "is the whole group. Places can be shared: where the first one out wins, all the others "
        "come second. A game that a bot mostly played for a player is no win.</p>"
    )
    yield '<div class="cards">'
    waiting = []
    for number, (player, course) in enumerate(progress.pupils, 1):
        heading = f"{_name(player)}{_full_name(player)}"
        if course.periods:
            yield f'<article id="player-{number}"><h3>{heading}</h3>'
            yield from _summary(course)
            yield f"{charts.of_pupil(course)}</article>"
        else:
            waiting.append(f"<b>{heading}</b>")
    yield "</div>"
    if waiting:
        yield f"<h2>Yet to finish a game</h2><p>{' · '.join(waiting)}</p>"
    yield "</section>"


def _summary(course: Course) -> Iterator[str]:
    totals, asks = course.overall, course.overall.asks
    places = ", ".join(f"{ordinal(x)}&nbsp;×&nbsp;{n}" for x, n in sorted(totals.places.items()))
    yield f"<p><b>{counted(totals.games, 'game')}</b>{': ' if places else ''}{places}</p>"
    if asks.chances:
        share = _percent(asks.taken_share)
        yield f"<p><b>{share}</b> of sure hits taken: {asks.taken} of {asks.chances}</p>"
    else:
        yield "<p>No sure hit has come up yet.</p>"
    if asks.forced:
        yield f'<p class="note">A bot or the clock made {asks.forced} of {asks.made} asks.</p>'


def _name(player: PlayerRow) -> str:
    return f"<bdi>{escape(player.name)}</bdi>{' (program)' if player.kind == 'program' else ''}"


def _full_name(player: PlayerRow) -> str:
    if not player.full_name or player.full_name == player.name:
        return ""
    return f' <bdi class="full">{escape(player.full_name)}</bdi>'


def _percent(share: float | None) -> str:
    return _NOTHING if share is None else f"{share:.0%}"


def _date(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y}"
