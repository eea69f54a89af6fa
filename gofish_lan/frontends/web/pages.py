"""The page that asks for the host's password. It needs no script."""

from html import escape

from gofish_lan.common.messages import Text, _
from gofish_lan.language.catalogues import Language

# Under the host's "no-referrer", a browser would post the form with `Origin: null`.
_PAGE = """\
<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="same-origin">
<title>Go Fish</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/style.css">
</head>
<body>
<main class="gate"><form class="panel" method="post" action="/login">
<h1 translate="no">Go Fish</h1>
<p>{why}</p>
<label for="password">{label}</label>
<input id="password" name="password" type="password" autocomplete="current-password"
 required autofocus{described}>
<input name="next" type="hidden" value="{next_path}">
{problem}<button class="primary">{button}</button>
</form></main>
</body>
</html>
"""


def password_page(problem: Text | None, next_path: str, language: Language) -> str:
    alert = (
        f'<p id="problem" class="problem" role="alert">{escape(language.say(problem or ""))}</p>\n'
    )
    return _PAGE.format(
        code=escape(language.code.replace("_", "-")),
        why=escape(
            language.say(_("This host asks for a password, and keeps a cookie to remember it."))
        ),
        label=escape(language.say(_("Password"))),
        button=escape(language.say(_("Come in"))),
        described=' aria-invalid="true" aria-describedby="problem"' if problem else "",
        problem=alert if problem else "",
        next_path=escape(next_path),
    )
