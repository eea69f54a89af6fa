"""The workbook and the report, read back."""

import re
from xml.etree import ElementTree

from openpyxl import load_workbook

from tests.school.two_classes import written


def sheets(folder, *flags):
    found = {}
    for sheet in load_workbook(written(folder, "export", "--xlsx", *flags)):
        headings, *rows = sheet.values
        found[sheet.title] = [dict(zip(headings, row, strict=True)) for row in rows]
    return found


def report(folder, *flags):
    return written(folder, "report", *flags).read_text(encoding="utf-8")


def body(page):
    """Parsed strictly, so that a tag which a name opened would be an error."""
    return ElementTree.fromstring(re.search("(?s)<body>.*</body>", page)[0].replace("&nbsp;", " "))


def text(element):
    return "".join(element.itertext())


def rows(page, section):
    found = body(page).iterfind(f"section[@id='{section}']//tbody/tr")
    return [[text(cell).strip() for cell in row] for row in found]


def overview(page):
    table = body(page).findall("section[@id='play']/table//tr")
    headings, *rows = ([text(cell) for cell in row] for row in table)
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}
