"""A screen's model does not ask which front end it is in."""

import ast
import re
from pathlib import Path

import pytest

from gofish_lan.frontends import screens

FRONT_END = re.compile("terminal|browser|front_?end|(^|_)tui(_|$)|(in|is)_(web|page|app)", re.I)


def name_in(node):
    return getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "arg", "")


def is_call_of(node, *names):
    return isinstance(node, ast.Call) and name_in(node.func) in names


def asks(node):
    """By a name, by the navigator's class, or by making a condition or a value of `worded`."""
    if is_call_of(node, "isinstance", "type"):
        return any("navigator" in name_in(each).lower() for each in node.args)
    if is_call_of(node, "worded"):
        given = [*node.args, *(each.value for each in node.keywords)]
        return any(isinstance(x, ast.Constant) and not isinstance(x.value, str) for x in given)
    if isinstance(node, ast.If | ast.IfExp | ast.While):
        return any(is_call_of(each, "worded") for each in ast.walk(node.test))
    return bool(FRONT_END.search(name_in(node) or ""))


def lines_that_ask(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if asks(node)]


def test_no_screen_asks_which_front_end_it_is_in():
    modules = Path(screens.__file__).parent.rglob("*.py")
    found = {path.name: lines_that_ask(path.read_text(encoding="utf-8")) for path in modules}
    assert "table.py" in found
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    [
        "keys = ('tab',) if self.navigator.in_terminal else ()",
        "def __init__(self, is_browser): ...",
        "isinstance(self.navigator, PageNavigator)",
        "has_keys = navigator.worded(True, taps=False)",
        "if worded('keys', taps=''): ...",
    ],
)
def test_each_way_of_asking_is_found(source):
    assert lines_that_ask(source) == [1]
