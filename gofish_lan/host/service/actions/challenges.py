"""These actions challenge somebody, who need not be online, to a slow game."""

from heapq import nlargest

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.actions.common import limit_speech, other_player, perform
from gofish_lan.host.service.session_state import SessionState

_MOST_COLLEAGUES = 300


@perform.register
def _list_colleagues(command: c.ListColleagues, session: SessionState) -> tuple[str, ...]:
    everyone = filter(_is_colleague, session.host.roster.players.values())
    latest = nlargest(_MOST_COLLEAGUES, everyone, key=lambda player: player.seen_at)
    return tuple(sorted((x.name for x in latest if x is not session.me), key=str.casefold))


@perform.register
def _challenge(command: c.Challenge, session: SessionState) -> str:
    host, me, guest = session.host, session.me, other_player(session, command.name)
    if not _is_colleague(guest) or me.id in guest.has_muted:
        raise Refusal(_("{name} is not taking invitations just now.", name=guest.name))
    settings = host.lobby.challenge_settings(me, guest)
    limit_speech(session)
    session.join(None, settings)
    host.lobby.release(me)
    host.inbox.add(guest, "challenge", me)
    return guest.name


@perform.register
def _call_off(command: c.CallOff, session: SessionState) -> None:
    me, table = session.me, session.host.lobby.find(command.code.strip().upper())
    parties = [table.challenged, *table.seats.people] if table and table.challenged else []
    if table is None or me not in parties:
        raise Refusal(_("There is no such challenge."))
    for player in parties:
        if player is not me:
            session.host.inbox.add(player, "declined", me)
    table.close()


def _is_colleague(player: Player) -> bool:
    return player.kind == "person" and not (player.removed or player.held_for)
