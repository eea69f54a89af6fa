"""The report shows a group's progress as one HTML page, with no script and nothing to fetch."""

from datetime import datetime

from gofish_lan.common.wording import counted
from gofish_lan.decks.built_in import title_of
from gofish_lan.school.learning import Learning
from gofish_lan.school.misses import card_shown, given_instead
from gofish_lan.school.notes import MEANINGS
from gofish_lan.school.progress import Progress
from gofish_lan.school.rendering import render
from gofish_lan.school.report_charts import Charts, ordinal
from gofish_lan.school.results import local_time


def page(group: str, learning: Learning | None, play: Progress | None, today: datetime) -> str:
    moments = list(play.finishes) if play else []
    if learning:
        moments += local_time(learning.first_answer.time), local_time(learning.last_answer.time)
    return render(
        "report.html",
        group=group,
        learning=learning,
        play=play,
        today=today,
        days=sorted({moment.date() for moment in moments}),
        meanings=MEANINGS,
        Charts=Charts,
        card_shown=card_shown,
        given_instead=given_instead,
        counted=counted,
        ordinal=ordinal,
        title_of=title_of,
    )
