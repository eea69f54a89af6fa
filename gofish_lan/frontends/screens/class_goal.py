"""Tell how a lesson stands. These lines speak of tables and of the class, and rank no pupil."""

from gofish_lan.common.messages import Message, Text, _, sentences
from gofish_lan.frontends.screens.practice import pearls_counted, summary
from gofish_lan.host.api.snapshots import ClassScore, Practice, Team

GOAL_REACHED = _("We have reached our goal!")
_HOW_FAR = (
    _("{code} is on its way."),
    _("{code} is past halfway."),
    _("{code} has done its share."),
)


def share_done(score: ClassScore | Team) -> float:
    """Return how much of the goal is done, from 0 to 1.

    A table's goal goes by its size, so tables can be compared by this.
    """
    return min(1, score.pearls / max(1, score.goal))


def has_reached_goal(score: ClassScore | Team) -> bool:
    return share_done(score) == 1


def goal_line(score: ClassScore) -> Text:
    if has_reached_goal(score):
        return sentences(_("Our pearls: {pearls}.", pearls=score.pearls), GOAL_REACHED)
    return _("Our pearls: {pearls} of {goal}.", pearls=score.pearls, goal=score.goal)


def table_line(team: Team) -> Message:
    """Tell roughly how far a table has come.

    An exact figure, less a pupil's own pearls, would tell them how their neighbours are doing.
    """
    return _HOW_FAR[int(share_done(team) * (len(_HOW_FAR) - 1))].filled(code=team.code)


def thanks_to_class(score: ClassScore) -> list[Message]:
    together = _("Together you earned {pearls}!", pearls=pearls_counted(score.pearls))
    return [
        *([together] if score.pearls else []),
        *([GOAL_REACHED] if has_reached_goal(score) else []),
        _("Thank you, everybody!"),
    ]


def own_part(practice: Practice) -> list[Text]:
    """Tell one pupil their table and their pearls, and then their corrections."""
    earned: Text = _("You have {pearls}.", pearls=pearls_counted(practice.pearls))
    if practice.team:
        earned = sentences(_("Your table is {code}.", code=practice.team), earned)
    return [earned, *summary(practice)]
