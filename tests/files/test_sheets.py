import zipfile
from datetime import date

import openpyxl
import pytest
from odfdo import Cell, Document, Element, Table
from odfdo import Row as OdsRow
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.sheet_rows import MOST_ROWS, Row
from gofish_lan.files.sheets import MOST_BYTES, read_sheets

SHEET = "xl/worksheets/sheet1.xml"


def rows_of(tmp_path, data):
    (path := tmp_path / "file").write_bytes(data)
    return [(row.number, *row.cells) for row in read_sheets(path)[0].rows]


def with_part(tmp_path, name, edit):
    book = openpyxl.Workbook()
    book.active["A1"] = "Mia"
    book.save(tmp_path / "plain.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "plain.xlsx") as plain,
        zipfile.ZipFile(tmp_path / "edited.xlsx", "w", zipfile.ZIP_DEFLATED) as edited,
    ):
        for part in plain.namelist():
            text = plain.read(part).decode()
            edited.writestr(part, edit(text) if part == name else text)
    return tmp_path / "edited.xlsx"


def more_rows(rows):
    return lambda text: text.replace("</sheetData>", rows + "</sheetData>")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_text_is_read_however_it_was_saved(tmp_path, encoding, separator):
    text = 'a~b~~\r\n~~~\r\n"0,5\r\nor so"~ Zoë\r\n~007'.replace("~", separator)
    rows = rows_of(tmp_path, text.encode(encoding))
    assert rows == [(1, "a", "b"), (3, "0,5 or so", "Zoë"), (5, "", "007")]


def test_commas_inside_cells_do_not_outvote_semicolons(tmp_path):
    assert rows_of(tmp_path, b"a, b\n0,5;1\n0,2;2")[1] == (2, "0,5", "1")
    assert rows_of(tmp_path, b"sep=;\n0,5\n") == [(2, "0,5")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'Ann\n"Ben\nCat\n', "Row 2 opens a quotation mark"),
        (b"\xd0\xcf\x11\xe0 and so on", "old Office file"),
        (b"\x89PNG\0\0IHDR", "neither plain text"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b"a" * 200_000, "far too long"),
        (b"a\n" * 1_000_000, f"limit of {MOST_ROWS:,} rows"),
        (b"\n" * (MOST_BYTES + 1), "limit of 4 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(Refusal, match=cause):
        rows_of(tmp_path, data)


def test_a_workbook_reads_as_it_is_shown(tmp_path):
    shown = {
        "50%": (0.5, "0%"),
        "12.5%": (0.125, "0.0%"),
        "1/2": (0.5, "# ?/?"),
        "1 1/2": (1.5, "# ?/?"),
        "2/10": (0.2, "?/10"),
        "0.13": (0.125, "0.00"),
        "0071": (71, "0000"),
        "1,234": (1234, "#,##0"),
        "0.3": (0.1 + 0.2, "General"),
        "3": (3.0, "General"),
        "3.00E+03": (3000, "0.00E+00"),
        "TRUE": (True, "General"),
        "2-Jan": (date(2026, 1, 2), "d-mmm"),
    }
    book = openpyxl.Workbook()
    for column, (value, number_format) in enumerate(shown.values(), 1):
        book.active.cell(3, column, value).number_format = number_format
    book.create_sheet("Empty")
    book.create_sheet("Hidden").append(["secret"])
    book["Hidden"].sheet_state = "hidden"
    book.save(tmp_path / "book.xlsx")
    (sheet,) = read_sheets(tmp_path / "book.xlsx")
    assert sheet.rows == [Row(3, tuple(shown), frozenset([len(shown) - 1]))]


@pytest.mark.parametrize(
    ("part", "edit", "cause"),
    [
        (SHEET, lambda text: text + " " * 40_000_000, "Unpacked"),
        (SHEET, more_rows('<row><c r="KN2"><v>1</v></c></row>' * 15_000), "cells"),
        (SHEET, more_rows("<row>" + "<c/>" * 1_300_000 + "</row>"), "XML tags"),
        (SHEET, lambda text: '<!DOCTYPE x [<!ENTITY a "aaaa">]>' + text, "damaged"),
        ("xl/workbook.xml", lambda text: text + "<sheet />" * 101, "100 sheets"),
    ],
)
def test_a_small_workbook_that_would_grow_is_refused(tmp_path, part, edit, cause):
    with pytest.raises(Refusal, match=cause):
        read_sheets(with_part(tmp_path, part, edit))


def test_a_wrongly_declared_size_loses_no_row(tmp_path):
    (sheet,) = read_sheets(with_part(tmp_path, SHEET, more_rows("<row><c><v>7</v></c></row>")))
    assert [row.cells for row in sheet.rows] == [("Mia",), ("7",)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("go,went; gone\nsee,saw; seen", ("go", "went; gone")),
        ("3,|-3|\n4,|-4|", ("3", "|-3|")),
        ("Larsen, Mia\t4B\nLee, Al\t4B", ("Larsen, Mia", "4B")),
    ],
)
def test_punctuation_is_not_taken_for_the_separator(tmp_path, text, first):
    assert rows_of(tmp_path, text.encode())[0] == (1, *first)


def test_anki_settings_markup_and_tags_are_no_cells(tmp_path):
    text = "#separator:tab\n#html:true\n#tags column:3\n"
    text += "<b>x</b><sup>2</sup>\ta&amp;b[sound:a.mp3]\ttag"
    assert rows_of(tmp_path, text.encode()) == [(4, "x²", "a&b")]


def test_a_raised_digit_stays_raised(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = CellRichText("2", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    book.save(tmp_path / "book.xlsx")
    assert read_sheets(tmp_path / "book.xlsx")[0].rows[0].cells == ("2³",)


def test_an_empty_row_at_the_foot_of_a_workbook_costs_nothing(tmp_path):
    path = with_part(tmp_path, SHEET, more_rows('<row r="1048576" ht="12.8"/>'))
    assert [row.cells for row in read_sheets(path)[0].rows] == [("Mia",)]


def ods_with(path, *rows):
    """Each row is its cells and how often it is repeated."""
    document, table = Document("spreadsheet"), Table("Class")
    for cells, repeated in rows:
        row = OdsRow(repeated=repeated)
        row.extend_cells(cells)
        table.append_row(row)
    document.body.clear()
    document.body.append(table)
    document.save(path)
    return path


def test_an_ods_file_reads_as_it_is_shown(tmp_path):
    cells = [Cell("Zoë", repeated=2), Cell(0.5, text="50 %"), Cell(repeated=16_000)]
    rows = [([Cell()], 2), (cells, 1), ([Cell(repeated=16_000)], 1_000_000)]
    (sheet,) = read_sheets(ods_with(tmp_path / "a.ods", *rows))
    assert sheet.rows == [Row(3, ("Zoë", "Zoë", "50 %"))]


def test_an_ods_file_that_repeats_a_cell_without_end_is_refused(tmp_path):
    path = ods_with(tmp_path / "a.ods", ([Cell("a", repeated=10**9)], 10**9))
    with pytest.raises(Refusal, match="limit"):
        read_sheets(path)


def test_an_ods_file_cannot_ask_for_spaces_without_end(tmp_path):
    cell = Cell()
    cell.append(Element.from_tag('<text:p>Al<text:s text:c="99999999999999"/>Lee</text:p>'))
    (sheet,) = read_sheets(ods_with(tmp_path / "a.ods", ([cell], 1)))
    assert sheet.rows == [Row(1, ("Al Lee",))]
