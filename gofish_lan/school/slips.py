"""A page to print and cut up, with a slip for each player."""

from collections.abc import Callable, Sequence
from html import escape

from gofish_lan.common.messages import Message, _
from gofish_lan.common.qr import qr_path
from gofish_lan.language.catalogues import Language
from gofish_lan.store.row_types import PlayerRow

_MOST_WAYS_IN = 3
# Two columns of 90 mm fit within the margins of both A4 and Letter.
_STYLE = """
@page { margin: 12mm }
body { margin: 0 auto; width: 180mm; font: 10pt/1.35 system-ui, sans-serif; color: #000;
  background: #fff }
main { display: grid; grid-template-columns: 90mm 90mm }
section { box-sizing: border-box; min-height: 50mm; padding: 4mm 5mm; border: 0.2mm dashed #777;
  break-inside: avoid; overflow-wrap: anywhere }
h2, p { margin: 0 }
h2 { font-size: 17pt; line-height: 1.2 }
.game { font-size: 8pt; color: #444 }
.code { margin: 2mm 0; font: bold 13pt ui-monospace, Consolas, monospace }
code { display: block; font: bold 10pt/1.35 ui-monospace, Consolas, monospace }
svg { float: right; width: 27mm; height: 27mm; margin: -2mm -3mm 0 1mm }
.ways { clear: both }
"""


def slips_page(
    people: Sequence[PlayerRow],
    group: str | None,
    ways_in: Sequence[str],
    language_of: Callable[[PlayerRow], Language],
) -> str:
    """The ways in are commands to type and the page's addresses, the likeliest of each first."""
    addresses = [way for way in ways_in if way.startswith(("http://", "https://"))]
    commands = [way for way in ways_in if way not in addresses][:_MOST_WAYS_IN]
    address = next(iter(addresses), None)
    title = _("Go Fish · {group}", group=group) if group else _("Go Fish")
    slips = "\n".join(_slip(x, language_of(x), title, commands, address) for x in people)
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f"<title>{escape(str(title))}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n<main>\n{slips}\n</main>\n</body>\n</html>\n"
    )


def _slip(
    person: PlayerRow,
    language: Language,
    title: Message,
    ways_in: Sequence[str],
    address: str | None,
) -> str:
    def said(message: Message) -> str:
        return escape(language.say(message))

    lines = [f'<p class="game">{said(title)}</p>', f"<h2><bdi>{escape(person.name)}</bdi></h2>"]
    if person.full_name and person.full_name != person.name:
        lines.append(f"<p><bdi>{escape(person.full_name)}</bdi></p>")
    code = _("Rejoin code: {code}", code=person.code)
    join = _("To join, type this:") if len(ways_in) == 1 else _("To join, type one of these:")
    then = _("Give your code when asked for your name. Keep it to yourself.")
    lines += [
        f'<p class="code">{said(code)}</p>',
        f'<p class="ways">{said(join)}</p>',
        *(f"<code>{escape(way)}</code>" for way in ways_in),
    ]
    if address:
        # Translators: on a printed slip. The square is a QR code.
        scan = said(_("Or scan the square, or open this in a browser:"))
        lines = [_qr_code(address), *lines, f"<p>{scan}</p>", f"<code>{escape(address)}</code>"]
    start = f'<section><div lang="{escape(language.code.replace("_", "-"))}">'
    return "\n".join([start, *lines, f"<p>{said(then)}</p>", "</div></section>"])


def _qr_code(address: str) -> str:
    side, path = qr_path(address)
    return (
        f'<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges" aria-hidden="true">'
        f'<rect width="{side}" height="{side}" fill="#fff"/><path d="{path}" fill="#000"/></svg>'
    )
