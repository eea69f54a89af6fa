"""Two pages are sent as HTML: the game's, and the one that asks for the password."""

import re
from html import escape
from importlib.resources import files

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.language.catalogues import Language

_PAGE = """\
<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1,
 interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/style.css">
{head}
</head>
<body>
{body}
</body>
</html>
"""

_GAME_HEAD = """\
<link rel="stylesheet" href="/static/table.css">
<link rel="stylesheet" href="/static/show.css">
<link rel="stylesheet" href="/static/live.css">
<script src="/static/too-old.js"></script>
<script type="module" src="/static/main.js"></script>"""
_GAME = """\
<div id="root"><main class="gate">
<h1 class="logo" translate="no">{title}</h1>
<noscript><p class="panel">{no_script}</p></noscript>
<p id="too-old" class="panel" role="alert" hidden>{too_old}</p>
<p id="blocked" class="panel" role="alert" hidden>{blocked}</p>
</main></div>
<div id="cut-off" role="alert"></div>
<div hidden>{creatures}</div>"""
# The creatures are in the page itself, since our policy keeps older Firefoxes from using a file of
# them.
_DRAWINGS = (files(__package__) / "creatures.svg").read_text(encoding="utf-8")
_CREATURES = re.sub("<!--.*?-->", "", _DRAWINGS)  # The comments would give away their names.

# Under the host's "no-referrer", a browser would post the form with `Origin: null`.
_PASSWORD_HEAD = '<meta name="referrer" content="same-origin">'
_PASSWORD = """\
<main class="gate"><form class="panel" method="post" action="/login">
<h1 translate="no">{title}</h1>
<p>{why}</p>
<label for="password">{label}</label>
<input id="password" name="password" type="password" autocomplete="current-password"
 required autofocus{described}>
<input name="next" type="hidden" value="{next_path}">
{problem}<button class="primary">{button}</button>
</form></main>"""


def game_page(language: Language) -> str:
    """Make the game's page, which holds a sentence for each way in which it may fail to start."""
    no_script = _("This game needs JavaScript. Please turn it on.")
    too_old = _(
        "This browser is too old for the game, or the page did not load. "
        "Reload it, or use a browser from 2022 or later."
    )
    blocked = _(
        "This page cannot connect to the game. The network or a proxy may be blocking "
        "WebSockets. Tell the host. Trying again…"
    )
    body = _GAME.format(
        title=escape(language.say(GAME_NAME)),
        no_script=escape(language.say(no_script)),
        too_old=escape(language.say(too_old)),
        blocked=escape(language.say(blocked)),
        creatures=_CREATURES,
    )
    return _page(_GAME_HEAD, body, language)


def password_page(problem: Text | None, next_path: str, language: Language) -> str:
    """Make the page that asks for the password. It needs no script."""
    why = _("This host asks for a password, and keeps a cookie to remember it.")
    alert = (
        f'<p id="problem" class="problem" role="alert">{escape(language.say(problem or ""))}</p>\n'
    )
    body = _PASSWORD.format(
        title=escape(language.say(GAME_NAME)),
        why=escape(language.say(why)),
        label=escape(language.say(_("Password"))),
        button=escape(language.say(_("Come in"))),
        described=' aria-invalid="true" aria-describedby="problem"' if problem else "",
        problem=alert if problem else "",
        next_path=escape(next_path),
    )
    return _page(_PASSWORD_HEAD, body, language)


def _page(head: str, body: str, language: Language) -> str:
    code, title = language.code.replace("_", "-"), language.say(GAME_NAME)
    return _PAGE.format(code=escape(code), title=escape(title), head=head, body=body)
