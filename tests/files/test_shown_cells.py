"""A cell reads as the teacher sees it."""

import subprocess
import sys
from datetime import date, datetime, time

import openpyxl
import pytest
from odfdo import Document, Element
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.file import read_families
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.sheet_rows import MOST_ROWS
from gofish_lan.files.sheets import read_sheets, sheets_in
from tests.files.test_sheets import SHEET, more_rows, with_part

STYLES = {
    "up": 'text-properties style:text-position="33% 58%"',
    "super": 'text-properties style:text-position="super 58%"',
    "down": 'text-properties style:text-position="-33% 58%"',
    "level": 'text-properties style:text-position="0% 100%"',
    "struck": 'text-properties style:text-line-through-style="solid"',
    "flat": 'table-row-properties style:row-height="0cm"',
}


@pytest.fixture
def xlsx(tmp_path):
    def save(rows, *merges, edit=lambda sheet: None):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for merge in merges:
            book.active.merged_cells.add(merge)
        edit(book.active)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


@pytest.fixture
def ods(tmp_path):
    def save(*parts):
        document = Document("spreadsheet")
        for name, look in STYLES.items():
            style = f'<style:style style:name="{name}" style:family="text"><style:{look}/>'
            document.insert_style(Element.from_tag(f"{style}</style:style>"), automatic=True)
        document.body.clear()
        document.body.append(Element.from_tag(f"<table:table>{''.join(parts)}</table:table>"))
        document.save(tmp_path / "book.ods")
        return tmp_path / "book.ods"

    return save


def row(*cells, about=""):
    return f"<table:table-row {about}>{''.join(cells)}</table:table-row>"


def cell(text, about="", before=""):
    return f"<table:table-cell {about}>{before}<text:p>{text}</text:p></table:table-cell>"


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def run(text, **font):
    return TextBlock(InlineFont(**font), text)


def cells_of(path):
    return [each.cells for each in read_sheets(path)[0].rows]


def in_view(path):
    return [each.cells for each in read_sheets(path)[0].rows if not each.is_hidden]


def test_what_is_hidden_or_struck_in_xlsx(xlsx):
    def hide(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet.row_dimensions.group(3, 3, hidden=True)
        sheet.column_dimensions.group("B", "C", hidden=True)
        sheet["A4"].font = Font(strike=True)

    renamed = CellRichText(run("Al", strike=True), "Bo")
    path = xlsx([["a", "x", "=1", "d"], ["b"], ["c"], ["e", "x"], [renamed]], edit=hide)
    assert in_view(path) == [("a", "", "", "d"), ("AlBo",)]
    assert len(cells_of(path)) == 5


def test_a_row_without_height_is_hidden(tmp_path):
    path = with_part(tmp_path, SHEET, more_rows('<row ht="0"><c><v>7</v></c></row>'))
    assert in_view(path) == [("Mia",)]


def test_what_is_hidden_or_struck_in_ods(ods):
    path = ods(
        "<table:table-column/>",
        '<table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>',
        row(cell("a", 'table:number-columns-repeated="4"'), about='table:visibility="visible"'),
        row(cell("b"), about='table:visibility="filter"'),
        row(cell("c"), about='table:style-name="flat"'),
        f'<table:table-row-group table:display="false">{row(cell("d"))}</table:table-row-group>',
        row(cell("e", 'table:style-name="struck"')),
        row(cell(span("struck", "Al") + "Bo")),
    )
    assert in_view(path) == [("a", "", "", "a"), ("AlBo",)]
    assert len(cells_of(path)) == 6


def test_a_merged_cell_stands_in_its_rows_and_its_first_column(xlsx, ods):
    shown = [("Title",), ("4B", "Al"), ("4B", "Bo"), ("", "Cy")]
    rows = [["Title", "covered"], [], ["4B", "Al"], ["covered", "Bo"], [None, "Cy"]]
    assert cells_of(xlsx(rows, "A1:B2", "A3:A4")) == shown
    covered = "<table:covered-table-cell><text:p>covered</text:p></table:covered-table-cell>"
    down = 'table:number-rows-spanned="2"'
    path = ods(
        row(cell("Title", f'{down} table:number-columns-spanned="2"'), covered),
        row(covered, covered),
        row(cell("4B", down), cell("Al")),
        row(covered, cell("Bo")),
        row(cell(""), cell("Cy")),
    )
    assert cells_of(path) == shown


def test_a_merge_may_span_the_whole_sheet(xlsx):
    assert cells_of(xlsx([["a"]], "A1:XFD1048576")) == [("a",)]


@pytest.mark.parametrize(
    ("headings", "merges"),
    [
        ([["Name", None, "Class"], ["First name", "Last name"]], ["A1:B1", "C1:C2"]),
        ([["First name", "Last name", "Marks"], [None, None, "May"]], ["A1:A2", "B1:B2"]),
    ],
)
def test_headings_over_two_rows_are_no_pupil(xlsx, headings, merges):
    path = xlsx([*headings, ["Nora", "Quist", 4], ["Omar", "Belhaj", 4]], *merges)
    reading = read_class_list(read_sheets(path), FileChoices())
    assert [pupil.full_name for _row, pupil in reading.taken] == ["Nora Quist", "Omar Belhaj"]
    assert not reading.doubts


def test_headings_over_two_rows_are_no_family(xlsx):
    rows = [["Answer", "Card", "Notes"], [None, None, "mine"], ["Hund", "dog"], ["Kuh", "cow"]]
    reading = read_families(read_sheets(xlsx(rows, "A1:A2", "B1:B2")), FileChoices())
    assert [family.name for _row, family in reading.taken] == ["Hund", "Kuh"]


def test_a_link_gives_its_text_and_a_comment_gives_nothing(xlsx, ods):
    def link(sheet):
        sheet["A1"].hyperlink = "https://example.org"
        sheet["A1"].comment = Comment("late", "me")

    formula = '=HYPERLINK("https://example.org", "Al")'
    assert cells_of(xlsx([["Mia", formula]], edit=link)) == [("Mia", "Al")]
    note = "<office:annotation><text:p>late</text:p></office:annotation>"
    mia = cell('<text:a xlink:href="https://example.org">Mia</text:a>', before=note)
    assert cells_of(ods(row(mia, cell(f"Al{note}")))) == [("Mia", "Al")]


@pytest.mark.parametrize(
    ("text", "raised", "lowered"),
    [("-2", "⁻²", "₋₂"), ("n+1", "ⁿ⁺¹", "ₙ₊₁"), ("1/2", "^(1/2)", "_(1/2)")],
)
def test_raised_and_lowered_text_reads_alike_everywhere(xlsx, ods, text, raised, lowered):
    shown = [(f"x{raised}y", f"x{lowered}", raised)]
    first, rest = text[0], text[1:]
    up = [run(first, vertAlign="superscript", b=True), run(rest, vertAlign="superscript")]
    rows = [
        [CellRichText("x", *up, "y"), CellRichText("x", run(text, vertAlign="subscript")), text]
    ]

    def raise_whole(sheet):
        sheet["C1"].font = Font(vertAlign="superscript")

    assert cells_of(xlsx(rows, edit=raise_whole)) == shown
    nested = cell("x" + span("up", span("bold", first) + rest) + span("level", "y"))
    whole = cell(text, 'table:style-name="super"')
    assert cells_of(ods(row(nested, cell("x" + span("down", text)), whole))) == shown
    anki = f"#html:true\nx<sup><b>{first}</b>{rest}</sup>y\tx<sub>{text}</sub>\t<sup>{text}</sup>"
    assert [each.cells for each in sheets_in(anki.encode())[0].rows] == shown


@pytest.mark.parametrize("result", ["", "<v/>", "<v>0</v>"])
def test_a_formula_that_was_never_worked_out_is_refused(tmp_path, result):
    path = with_part(tmp_path, SHEET, more_rows(f"<row><c><f>2*7</f>{result}</c></row>"))
    with pytest.raises(Refusal, match=r"cell A2 .* save it once"):
        read_sheets(path)


def test_empty_text_is_a_result(tmp_path, ods):
    cells = '<row><c t="str"><f>""</f><v></v></c><c><f>2*7</f><v>14</v></c></row>'
    assert cells_of(with_part(tmp_path, SHEET, more_rows(cells)))[1] == ("", "14")
    assert cells_of(ods(row(cell("", 'table:formula="of:=A9"'), cell("14")))) == [("", "14")]
    with pytest.raises(Refusal, match="save it once"):
        read_sheets(ods(row('<table:table-cell table:formula="of:=2*7"/>')))


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (date(1989, 11, 9), r"[$-809]d\ mmmm\ yyyy;@", "9 November 1989"),
        (date(1989, 11, 9), "DD.MM.YY", "09.11.89"),
        (date(1989, 11, 9), "mm-dd-yy", "1989-11-09"),
        (datetime(1989, 11, 9, 18, 53), "d/m/yy h:mm", "1989-11-09 18:53"),
        (time(10, 30), "h:mm", "10:30"),
    ],
)
def test_a_date_follows_its_format(xlsx, value, number_format, shown):
    def set_format(sheet):
        sheet["A1"].number_format = number_format

    (only,) = read_sheets(xlsx([[value]], edit=set_format))[0].rows
    assert (only.cells, only.dates) == ((shown,), {0})


@pytest.mark.parametrize(
    ("saved_as", "said", "pages"),
    [
        ("utf-8", "cp1250", ("", "")),
        ("cp1252", None, ("cp1252", "cp1250")),
        ("cp1252", "utf-8", ("cp1252", "cp1250")),
        ("cp1252", "CP1252", ("cp1252", "")),
        ("cp1250", "Windows-1250", ("windows-1250", "")),
        ("latin2", "latin2", ("latin2", "")),
        ("mac_roman", "mac_roman", ("mac_roman", "")),
        ("mac_roman", "macintosh", ("mac-roman", "")),
    ],
)
def test_a_code_page_is_a_guess_unless_it_was_set(saved_as, said, pages):
    (sheet,) = sheets_in("Zoë".encode(saved_as), said)
    assert (sheet.rows[0].cells, sheet.code_page, sheet.other_code_page) == (("Zoë",), *pages)


@pytest.mark.parametrize("said", [None, "cp1252"])
@pytest.mark.parametrize(
    ("name", "saved_as"), [("Šťastný", "cp1250"), ("Müller", "cp850"), ("Lefèvre", "mac_roman")]
)
def test_a_byte_that_the_western_page_lacks_is_asked_about(name, saved_as, said):
    sheets = sheets_in(f"First name;Last name\nJan;{name}\nAl;Lee".encode(saved_as), said)
    (doubt,) = (x for x in read_class_list(sheets, FileChoices()).doubts if x.topic == "letters")
    assert f"{name}'" in doubt.advice
    assert f"--encoding {saved_as}" in doubt.advice


@pytest.mark.slow
def test_a_file_may_have_as_many_rows_as_the_manual_says(xlsx):
    rows = [[f"Given{x}", f"Family{x}", x, "4B", f"{x}@example.org"] for x in range(MOST_ROWS)]
    assert len(cells_of(xlsx(rows))) == MOST_ROWS
    text = "\n".join(",".join(map(str, each)) for each in rows)
    assert len(sheets_in(text.encode())[0].rows) == MOST_ROWS


def test_the_decoder_is_not_imported_until_a_file_is_read():
    code = "import sys, gofish_lan.files.sheets; sys.exit('bs4' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
