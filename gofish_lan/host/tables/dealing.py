"""Choose what a table's next game is dealt with: its dealer, its shuffle and its cards."""

from collections.abc import Mapping, Sequence
from datetime import date

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import TITLES
from gofish_lan.decks.deck import Deck
from gofish_lan.engine.game import Game
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.birthdays import MonthAndDay, nearness
from gofish_lan.practice.dealing import most_needed, without_dealt_sets
from gofish_lan.values.table_settings import Match, TableSettings


def next_dealer(
    match: Match,
    settings: TableSettings,
    birthdays: Mapping[str, MonthAndDay | None],
    runtime: Runtime,
) -> int:
    """Return the seat that deals next. `birthdays` has an entry for each seat, in order.

    The deal passes to a winner or to the left. Before the first game, the table's `first_dealer`
    decides.
    """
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


def shuffled_and_dealt(
    settings: TableSettings, players: int, dealer: int, runtime: Runtime
) -> Game:
    """Return a new game. In practice, nobody is dealt a whole set."""
    rules = settings.dealt_rules
    shuffled = runtime.chance.shuffle(rules)
    if settings.practises:
        shuffled = without_dealt_sets(shuffled, rules, players)
    return Game(rules, players, dealer, shuffled)


def deck_for(players: Sequence[Player], settings: TableSettings, runtime: Runtime) -> Deck:
    """Return the part of the table's deck that these players most need to practise.

    A long list has more families than one game can use.
    """
    if settings.deck.name in TITLES and not settings.practises:
        return settings.deck
    # Without practice nothing is learnt of the players, so the same cards would be needed for good.
    pupils = [x for x in players if x.kind == "person"] if settings.practises else []
    known = [runtime.learning.of(pupil.id) for pupil in pupils]
    return most_needed(settings.deck, settings.dealt_rules.ranks, known, runtime.chance.random)
