"""These menus let a player choose somebody to invite, or to challenge."""

from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Choice, Menu
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.host.api.commands import Challenge, Invite, ListColleagues, ListPeople
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Person

NOBODY_ONLINE = _("Nobody else is online.")
_SAID_SECONDS = 6
NO_COLLEAGUES = _("Nobody else has been here yet.")
_OUTLASTS_SITTING_DOWN = 1
"""The notice stays this many seconds, since a new table drops any notice that is free to go."""


def person_label(person: Person) -> Text:
    return _("{name} (in a game)", name=person.name) if person.playing else person.name


def invite(session: Session, name: str) -> Text:
    """Invite somebody, and return what to tell the inviter."""
    guest = session.do(Invite(name))
    if guest.playing:
        return _("{name} is in a game, and will see your invitation when it ends.", name=guest.name)
    return _("You have invited {name}.", name=guest.name)


def invite_action(navigator: SessionNavigator) -> Action:
    offered = navigator.snapshot.allows(Invite)
    return Action(
        "invite", partial(_choose, navigator), ("i",), _("Invite somebody"), offered=offered
    )


def _choose(navigator: SessionNavigator) -> None:
    session, table = navigator.session, navigator.snapshot.table

    def send(name: str) -> None:
        navigator.say(invite(session, name), 0 if table else _OUTLASTS_SITTING_DOWN)

    session.check(Invite)
    seated = table.names if table else []
    choices = [
        Choice(person_label(person), partial(send, person.name))
        for person in session.do(ListPeople()).some
        if person.name not in seated
    ]
    if not choices:
        raise Refusal(NOBODY_ONLINE)
    advice = _("Choose somebody to play with.")
    navigator.open(Menu(navigator, _("Invite"), advice, choices))


def challenge(session: Session, name: str) -> Text:
    """Challenge somebody, and return what to tell the challenger."""
    line = _("You have challenged {name}. The game is dealt when they accept.")
    return line.filled(name=session.do(Challenge(name)))


def challenge_action(navigator: SessionNavigator) -> Action:
    label, offered = _("Challenge somebody to a slow game"), navigator.snapshot.allows(Challenge)
    return Action("challenge", partial(_choose_rival, navigator), ("g",), label, offered=offered)


def _choose_rival(navigator: SessionNavigator) -> None:
    def send(name: str) -> None:
        navigator.say(challenge(navigator.session, name), at_most=_SAID_SECONDS)

    choices = [Choice(name, partial(send, name)) for name in navigator.session.do(ListColleagues())]
    if not choices:
        raise Refusal(NO_COLLEAGUES)
    advice = _("They need not be here. You each have a week for every move.")
    navigator.open(Menu(navigator, _("Challenge"), advice, choices))
