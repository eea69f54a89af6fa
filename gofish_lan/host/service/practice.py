"""Build a player's own part in practice. Nobody else is shown it."""

from gofish_lan.host.api.snapshots import ClassScore, Practice
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.modes import LESSON
from gofish_lan.host.tables.table import Table
from gofish_lan.practice.pearls import Pearls


def at_table(host: Host, table: Table, player: Player) -> Practice:
    if table.mode is LESSON:
        practice = in_lesson(host, player)
    else:
        answers = tuple(answer for answer in table.quiz.answers if answer.player == player.id)
        pearls = Pearls(answers)
        practice = Practice(answers=answers, pearls=pearls.count)
    posed = table.quiz.waiting.get(player)
    return practice._replace(
        question=posed.question if posed else None, last_answer=table.quiz.last_answers.get(player)
    )


def in_lesson(host: Host, player: Player) -> Practice:
    entrant, score = host.events.entrant(player), class_score(host)
    return Practice(
        answers=tuple(entrant.answers),
        pearls=entrant.pearls.count,
        team=entrant.team,
        class_pearls=score.pearls if score else 0,
    )


def class_score(host: Host) -> ClassScore | None:
    return host.runtime.lobby_news.shared(_class_score, host)


def _class_score(host: Host) -> ClassScore | None:
    return host.events.class_score() if host.events.status() else None
