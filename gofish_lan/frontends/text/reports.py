"""The lobby, a table and the standings as sentences."""

from collections.abc import Sequence

from gofish_lan.engine.view import WATCHER, Outcome, View
from gofish_lan.host.api.snapshots import Phase, Sight
from gofish_lan.host.league.ladder import Standing
from gofish_lan.host.tables.lobby import Listing
from gofish_lan.language.rule_text import AID_LINES, goal_words, rule_line, unusual_rules
from gofish_lan.language.story import ending, verdict
from gofish_lan.language.words import counted, hand_words, listed, ordinal, sets_words

_MOST_LISTED = 30


def tables(listings: Sequence[Listing]) -> list[str]:
    return [f"Tables: {len(listings) or 'none yet'}."] + [
        f"{each.code} is {'in the ' * (each.state == 'tournament')}{each.state}, "
        f"with {each.rules} rules: {listed(each.names)}."
        for each in listings[:_MOST_LISTED]
    ]


def hand(view: View) -> str:
    return f"Your hand: {hand_words(view.hand)}."


def settings(sight: Sight) -> list[str]:
    chosen, rules = sight.settings, sight.settings.rules
    dealers = {"birthday": "whoever's birthday is next: give yours with the birthday command"}
    dealers |= {seat.id: seat.name for seat in sight.seats}
    clock = f"Each move has {chosen.turn_seconds:g} seconds. " if chosen.turn_seconds else ""
    return [
        f"The rules are {rules.preset or 'custom'}: {goal_words(rules)}.",
        *unusual_rules(rules),
        f"The first dealer is {dealers.get(chosen.first_dealer, 'chosen at random')}. "
        f"Then the deal goes to the {chosen.deal_passes}.",
        clock + AID_LINES[chosen.aid],
    ]


def every_rule(sight: Sight) -> list[str]:
    return [
        f"{key} is {'unset' if value is None else str(value).lower()}. {rule_line(key, value)}"
        for key, value in sight.settings.rules.options().items()
    ]


def waiting_room(sight: Sight) -> list[str]:
    seated = listed([seat.label for seat in sight.seats])
    return [f"Waiting at table {sight.code}: {seated}.", who_deals(sight)]


def who_deals(sight: Sight) -> str:
    if sight.in_charge:
        return "You are in charge. Type bot to add a bot, rules to change the game, start to deal."
    return f"{sight.owner or 'The next person to sit down'} is in charge, and will deal."


def table(sight: Sight) -> list[str]:
    view = sight.view
    if view is None or sight.phase is Phase.WAITING:
        return waiting_room(sight)
    lines = [
        f"{seat.label}{', that is you,' * (number == sight.me)} has "
        f"{counted(view.counts[number], 'card')} and {sets_words(view.sets[number])}."
        for number, seat in enumerate(sight.seats)
    ]
    lines.append(f"The pond has {counted(view.pond, 'card')}. {sight.names[view.dealer]} dealt.")
    if view.turn is not None:
        lines.append(f"{sight.names[view.turn]} is to {'fish' if view.fishing else 'ask'}.")
    return lines


def result(sight: Sight, view: View, outcome: Outcome) -> list[str]:
    lines = [f"Game over. {verdict(outcome, sight.names)} {ending(outcome)}"]
    for seat in sorted(range(len(sight.seats)), key=outcome.places.__getitem__):
        player = sight.seats[seat]
        lines.append(
            f"{ordinal(outcome.places[seat])}: {player.name}, with {sets_words(view.sets[seat])}, "
            f"and {counted(player.wins, 'win')} in {counted(sight.games_played, 'game')} here."
        )
    if sight.round:
        return [
            *lines,
            "Stay here for the tournament to go on. Type standings or review meanwhile.",
        ]
    return [*lines, "Type again, review or leave." if sight.me != WATCHER else "Type leave to go."]


def standings(title: str, rows: Sequence[Standing], me: str | None) -> list[str]:
    return [f"{title}: {counted(len(rows), 'player')}."] + [
        f"{ordinal(row.place)}: {row.name}, {row.points} points, "
        f"{counted(row.wins, 'win')} in {counted(row.games, 'game')}."
        for index, row in enumerate(rows)
        if index < _MOST_LISTED or row.id == me
    ]
