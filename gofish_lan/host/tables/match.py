"""From one game at a table to the next: the score, and who deals."""

from collections.abc import Mapping, Sequence
from datetime import date

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import Outcome
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.birthdays import MonthAndDay, nearness
from gofish_lan.values.table_settings import Match, TableSettings


def after_game(match: Match, ids: Sequence[str], dealer: int, outcome: Outcome) -> Match:
    in_turn = (*ids[dealer + 1 :], *ids[: dealer + 1])
    winners = tuple(each for each in in_turn if ids.index(each) in outcome.winners)
    wins = dict(match.wins)
    if len(outcome.winners) < len(ids):
        wins |= {winner: wins.get(winner, 0) + 1 for winner in winners}
    return Match(match.games + 1, wins, in_turn, winners)


def winner_of(match: Match, wins_needed: int) -> str | None:
    """If two get there together, they play on until one is ahead."""
    most = max(match.wins.values(), default=0)
    leaders = [player for player, wins in match.wins.items() if wins == most]
    return leaders[0] if len(leaders) == 1 and 0 < wins_needed <= most else None


def next_dealer(
    match: Match,
    settings: TableSettings,
    birthdays: Mapping[str, MonthAndDay | None],
    runtime: Runtime,
) -> int:
    """`birthdays` has an entry for each seat, in order."""
    ids = list(birthdays)
    in_line = match.last_winners if settings.deal_passes == "winner" else ()
    for candidate in (*in_line, *match.left_of_dealer, settings.first_dealer):
        if candidate in ids:
            return ids.index(candidate)
    if settings.first_dealer != "birthday":
        return runtime.chance.dealer(len(ids))
    today = date.fromtimestamp(runtime.clock.wall())
    given = {each: nearness(birthday, today) for each, birthday in birthdays.items() if birthday}
    if not given:
        raise Refusal(_("The next birthday deals, but nobody has given their birthday yet."))
    return ids.index(min(given, key=given.__getitem__))
