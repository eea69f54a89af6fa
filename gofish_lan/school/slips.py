"""A page to print and cut up, with a slip for each player."""

from collections.abc import Sequence
from html import escape

from gofish_lan.common.messages import _
from gofish_lan.store.rows import PlayerRow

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
"""


def slips_page(people: Sequence[PlayerRow], group: str | None, ways_in: Sequence[str]) -> str:
    title = escape(str(_("Go Fish · {group}", group=group) if group else _("Go Fish")))
    slips = "\n".join(_slip(person, title, ways_in[:_MOST_WAYS_IN]) for person in people)
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n<main>\n{slips}\n</main>\n</body>\n</html>\n"
    )


def _slip(person: PlayerRow, title: str, ways_in: Sequence[str]) -> str:
    lines = [f'<p class="game">{title}</p>', f"<h2><bdi>{escape(person.name)}</bdi></h2>"]
    if person.full_name and person.full_name != person.name:
        lines.append(f"<p><bdi>{escape(person.full_name)}</bdi></p>")
    code = _("Rejoin code: {code}", code=person.code)
    join = _("To join, type this:") if len(ways_in) == 1 else _("To join, type one of these:")
    then = _("Give your code when asked for your name. Keep it to yourself.")
    lines += [
        f'<p class="code">{escape(str(code))}</p>',
        f"<p>{escape(str(join))}</p>",
        *(f"<code>{escape(way)}</code>" for way in ways_in),
        f"<p>{escape(str(then))}</p>",
    ]
    return "\n".join(["<section>", *lines, "</section>"])
