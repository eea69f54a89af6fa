"""These actions show a pupil the words that they know, and practise those that they have missed."""

from dataclasses import replace

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import FEWEST_FAMILIES, Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Words
from gofish_lan.host.service.actions.common import perform
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.space import add_bot
from gofish_lan.practice.dealing import narrowed
from gofish_lan.store import events
from gofish_lan.values.table_settings import TableSettings

_MOST_TO_PRACTISE = 12
_RULES = Rules(goal="most-sets", ranks=FEWEST_FAMILIES, pond="stack")


@perform.register
def _get_words(command: c.GetWords, session: SessionState) -> Words:
    return _words(session)


@perform.register
def _practise_words(command: c.PractiseWords, session: SessionState) -> None:
    words = _words(session)
    if not (unsure := words.missed + words.shaky):
        raise Refusal(_("You know all your words. Well done!"))
    latest = unsure[0]
    facts = [answer.fact for answer in unsure if answer.deck == latest.deck]
    whole = faces_of(_list_called(latest.deck, session))
    settings = TableSettings(
        _RULES,
        private=True,
        deck=narrowed(whole, facts[:_MOST_TO_PRACTISE], FEWEST_FAMILIES),
        practice=True,
        questions="type" if latest.is_typed else "pick",
        direction="both" if any(answer.is_reversed for answer in unsure) else "forward",
        wins_needed=0,
    )
    table = session.join(None, settings)
    bot = add_bot(table, STAND_IN, session.language)
    table.configure(replace(table.settings, first_dealer=bot.id))
    table.deal()


def _words(session: SessionState) -> Words:
    at_level = session.host.runtime.learning.of(session.me.id).at_level
    return Words(tuple(at_level("wrong")), tuple(at_level("shaky")), tuple(at_level("known")))


def _list_called(name: str, session: SessionState) -> Deck:
    """Return the list of this name. A lesson keeps a copy of its list, which outlives the file."""
    runtime = session.host.runtime
    lessons = reversed(events.of_group(runtime.database, runtime.group.id))
    kept = (lesson.deck for lesson in lessons if lesson.deck.name == name)
    if deck := runtime.shelf.to_practise(name) or next(kept, None):
        return deck
    raise Refusal(_("The host no longer has that list."))
