"""Read the sheets of an OpenDocument spreadsheet, which stores each cell's text as it is shown."""

import io
import re
from collections.abc import Iterator
from typing import Any

from odfdo import Document

from gofish_lan.files.raised_text import Position
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row
from gofish_lan.files.shown_cells import Cell, Run, StoredRow, joined, shown_rows

_Styles = dict[str, dict[str, str]]

_POSITION, _STRIKE = "style:text-position", "style:text-line-through-style"
_SIZES = ("style:row-height", "style:column-width")
_SPACES = ("text:s", "text:tab", "text:line-break")
_STYLE, _CELL_STYLE = "table:style-name", "table:default-cell-style-name"


def ods_sheets(plain: io.BytesIO) -> Iterator[tuple[str, Iterator[Row]]]:
    document: Any = Document(plain)
    styles: _Styles = {}
    for part in (document.styles, document.content):
        for style in part.get_elements("//style:style"):
            found = styles.get(style.get_attribute("style:parent-style-name"), {}).copy()
            for properties in (child.attributes for child in style.children):
                found |= {x: properties[x] for x in {_POSITION, _STRIKE, *_SIZES} & {*properties}}
            styles[style.get_attribute("style:name")] = found
    for at, table in enumerate(document.body.tables):
        if document.get_table_displayed(at):
            columns = list(_by_column(table.get_elements(".//table:table-column")))
            hidden = {x for span, column in columns if _is_hidden(column, styles) for x in span}
            defaults = {x: each.get_attribute(_CELL_STYLE) for span, each in columns for x in span}
            yield table.name or "", shown_rows(_rows(table, styles, defaults), hidden)


def _by_column(elements: list[Any]) -> Iterator[tuple[range, Any]]:
    """A column or a cell says how often it is repeated, which may be to the sheet's edge."""
    span = range(0)
    for element in elements[:MOST_COLUMNS]:
        span = range(span.stop, min(span.stop + (element.repeated or 1), MOST_COLUMNS))
        yield span, element


def _rows(table: Any, styles: _Styles, defaults: dict[int, str]) -> Iterator[StoredRow]:
    number = 1
    for row in table.get_elements(".//table:table-row"):
        cells: dict[int, Cell] = {}
        for span, cell in _by_column(row.children):
            style = cell.style or row.get_attribute(_CELL_STYLE) or defaults.get(span.start, "")
            if (found := _cell(cell, styles.get(style, {}), styles)).text or found.lacks_result:
                cells |= dict.fromkeys(span, found)
        is_hidden = _is_hidden(row, styles)
        for offset in range(row.repeated or 1) if cells else ():
            yield StoredRow(number + offset, cells, is_hidden)
        number += row.repeated or 1


def _is_hidden(line: Any, styles: _Styles) -> bool:
    """A row or a column is hidden by hand, by a filter, by its group or by having no size."""
    style = styles.get(line.get_attribute(_STYLE), {})
    has_no_size = any(re.fullmatch("[0.]+[a-z]*", style.get(size, "")) for size in _SIZES)
    hiders = "self::*[@table:visibility!='visible']|ancestor::*[@table:display='false']"
    return has_no_size or bool(line.get_elements(hiders))


def _cell(cell: Any, look: dict[str, str], styles: _Styles) -> Cell:
    about = cell.attributes
    lines = [child for child in cell.children if child.tag == "text:p"]
    runs = [run for line in lines for run in (*_runs(line, look, styles), Run(" "))]
    return Cell(
        *joined(runs),
        is_date=about.get("office:value-type") in ("date", "time"),
        lacks_result="table:formula" in about and not (lines or "office:value-type" in about),
        height=int(about.get("table:number-rows-spanned", 1)),
        width=int(about.get("table:number-columns-spanned", 1)),
    )


def _runs(element: Any, look: dict[str, str], styles: _Styles) -> Iterator[Run]:
    look = look | styles.get(element.get_attribute("text:style-name"), {})
    formatting = _position(look.get(_POSITION, "0")), look.get(_STRIKE, "none") != "none"
    # The text of a space element would be as long as it asks, which may be a billion spaces.
    yield Run(" " if element.tag in _SPACES else element.text, *formatting)
    for child in element.children:
        if child.tag.startswith("text:"):
            yield from _runs(child, look, styles)
        yield Run(child.tail or "", *formatting)


def _position(written: str) -> Position:
    """Read a position, which starts with `super`, `sub` or a height, such as `-33%`."""
    if re.match(r"-?[0.]+(%|$)", written):
        return ""
    return "_" if written.startswith(("sub", "-")) else "^"
