"""What covers a pupil's screen while the host has paused."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.web.parts import creature, line
from gofish_lan.frontends.web.tree import el

PAUSED = el(
    "div.screen.paused",
    el(
        "main.gate",
        el("div.shoal", creature(2)),
        el("h1.logo", _("PAUSED"), tabindex=-1),
        el(
            "div.panel",
            line(_("The host has paused all games."), "headline"),
            line(_("Look up and listen. Nothing is lost.")),
        ),
    ),
    key="paused",
)
