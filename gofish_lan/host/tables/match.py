"""Keep the score of a match, which goes to whoever is first to win so many games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gofish_lan.engine.result import Result
from gofish_lan.values.table_settings import Match


def after_game(match: Match, ids: Sequence[str], dealer: int, result: Result) -> Match:
    """Return the match with one more game counted. `ids` has the player of each seat."""
    in_turn = (*ids[dealer + 1 :], *ids[: dealer + 1])
    winners = tuple(each for each in in_turn if result.won(ids.index(each)))
    party = match.party
    if party and not party.finalists:
        party = replace(party, wins=dict(Counter(party.wins) + Counter(winners)))
    return replace(
        match,
        party=party,
        games=match.games + 1,
        wins=dict(Counter(match.wins) + Counter(winners)),
        played=dict(Counter(match.played) + Counter(ids)),
        left_of_dealer=in_turn,
        last_winners=winners,
        won_as_a_side=result.has_teams,
    )


def begun_afresh(match: Match) -> Match:
    """Return the match with no score. The deal goes on round the table, and a final is over."""
    party = match.party and replace(match.party, finalists=())
    return replace(match, games=0, wins={}, played={}, party=party)


def winners_of(match: Match, wins_needed: int) -> tuple[str, ...]:
    """Return the ids of those who have won the match, if anybody has.

    Partners win together. If rivals get there together, they play on until one is ahead.
    """
    most = max(match.wins.values(), default=0)
    leaders = tuple(player for player, wins in match.wins.items() if wins == most)
    are_partners = match.won_as_a_side and set(leaders) <= set(match.last_winners)
    has_enough = 0 < wins_needed <= most
    return leaders if has_enough and (len(leaders) == 1 or are_partners) else ()
