import pytest

from gofish_lan.school.csv_text import as_text

CONVERTED = """=1+1|＝A1|+Ada|-Ada|@Ada|'Ada|007|1,5|3/4|12:30|50%|(5)|1e5|1E+5|1.5e-3|１e５|
May 5|5 May|may5|Sept 5|5-Jan-26|Marc 2|5. März|5 Mrz|3 août|1 de mayo|2 mei|
5 мая|5月5日|5월 5일|5 PM|5 p|5 a.m.|2026-01-01T10:00|TRUE|false|WAHR|Vrai|ИСТИНА|
YANLIŞ|#N/A|#DIV/0!|#NV|$5|5 €|5 kr|R$ 5|CHF 5|
5. ledna|3 tammikuuta 2026|Мая 5|maj 3|Août 3"""
ORDINARY = """Ada|May|June|April|Jan|Mia 2|Ben 10|Sam 3|Max 2|Leo 7|Ana 2|Eva 2|Ali 2|May L|
Jan B 2|4B|4A|4D|4R|4T|A1|E5|2Pac|R2D2|Trudy|True Blue|Anne-Marie|O'Neil|Zoë|
李明|محمد|#1 Fan|REEF|Year 4|(erased)|a;b"""


def test_what_a_spreadsheet_would_convert_gets_an_apostrophe():
    texts = CONVERTED.replace("\n", "").split("|")
    assert [text for text in texts if as_text(text) != f"'{text}"] == []


def test_ordinary_names_are_left_alone():
    texts = ORDINARY.replace("\n", "").split("|")
    assert [text for text in texts if as_text(text) != text] == []


@pytest.mark.parametrize(("text", "safe"), [("a;=1+1", "a;'=1+1"), ("a; @b", "a;' @b")])
def test_no_formula_begins_where_a_semicolon_ends_a_cell(text, safe):
    assert as_text(text) == safe
