"""What the source must keep to for every language, including where no test's journey goes."""

import ast
import re
from functools import cache

import pytest

from tests.language.made_up import PACKAGE

LITERAL_ARGUMENTS = {"_": 1, "ngettext": 2, "pgettext": 2}

# Files, folders or functions whose refusals no player with a session meets.
PLAIN_ENGLISH = (
    *("cli/", "store/", "transports/", "frontends/bot/", "frontends/console/"),
    *("common/arguments.py", "common/text_files.py", "frontends/tui/app.py:run_in_this_terminal"),
    *("engine/record.py", "engine/record_file.py", "engine/cards.py", "engine/moves.py"),
    *("school/", "files/", "common/outputs.py", "host/players/enrolment.py"),
    *("engine/game.py:_check", "decks/file.py", "decks/layout.py", "decks/shelf.py:add"),
    *("host/service/admin_session.py", "host/service/actions/lobby.py:_join_as_program"),
    *("host/service/orders/",),
    *(
        "host/events/events.py:start",
        "host/events/events.py:end_early",
        "host/events/lesson.py:prepare",
        "host/events/tournament.py:prepare",
    ),
)
PRESENTERS = ("frontends/tui/", "frontends/text/", "frontends/screens/", "narration/", "coach/")


@cache
def modules():
    paths = sorted(PACKAGE.rglob("*.py"))
    return {x.relative_to(PACKAGE).as_posix(): ast.parse(x.read_text("utf-8")) for x in paths}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def mentions_messages(annotation):
    return bool(annotation and re.search(r"\b(Message|Text)\b", ast.unparse(annotation)))


@cache
def declared():
    """The functions, fields and constants of the package that give messages, by name."""
    names = {"reason"}
    nodes = [node for tree in modules().values() for node in ast.walk(tree)]
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and mentions_messages(node.returns):
            names.add(node.name)
        elif isinstance(node, ast.AnnAssign) and mentions_messages(node.annotation):
            names.add(name_of(node.target))
    for tree in modules().values():
        for node in tree.body:
            if isinstance(node, ast.Assign) and is_message(node.value, set(), names):
                names.add(name_of(node.targets[0]))
    return names - {"name"}  # Only `Faces.name` is one, and every other name is a string.


def is_message(node, local, known):
    """A guess by name, which takes a collection of messages for one."""
    match node:
        case ast.Name(name):
            return name in local or (name.isupper() and name in known)
        case ast.Attribute(attr=name) | ast.Call(func=ast.Name(name)):
            return name in known
        case ast.Call(func=ast.Attribute(owner, name)):
            return name in known or (name == "get" and is_message(owner, local, known))
        case ast.Subscript(inner) | ast.NamedExpr(value=inner):
            return is_message(inner, local, known)
        case ast.IfExp(body=one, orelse=other):
            return is_message(one, local, known) or is_message(other, local, known)
        case ast.BoolOp(values=parts) | ast.Dict(values=parts) | ast.Tuple(parts) | ast.List(parts):
            return any(is_message(part, local, known) for part in parts)
    return False


def expressions(tree):
    """Each node, with the name of its function and the names there that hold a message by then."""
    for top in tree.body:
        for scope in top.body if isinstance(top, ast.ClassDef) else [top]:
            local, nodes = set(), [x for x in ast.walk(scope) if hasattr(x, "lineno")]
            for node in sorted(nodes, key=lambda x: (x.lineno, x.col_offset)):
                yield node, getattr(scope, "name", ""), local
                match node:
                    case ast.arg(name, kind) | ast.AnnAssign(ast.Name(name), kind):
                        local |= {name} if mentions_messages(kind) else set()
                    case (
                        ast.Assign([ast.Name(name)], value)
                        | ast.NamedExpr(ast.Name(name), value)
                        | ast.For(ast.Name(name), value)
                    ):
                        holds = is_message(value, local, declared())
                        local = local | {name} if holds else local - {name}


def unextractable(path, node, function, local):
    match node:
        case ast.Call(ast.Name(name), arguments) if wanted := LITERAL_ARGUMENTS.get(name):
            return sum(isinstance(each, ast.Constant) for each in arguments[:wanted]) != wanted
        case ast.JoinedStr():  # Babel does not look inside an f-string.
            calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)]
            return any(name_of(each.func) in LITERAL_ARGUMENTS for each in calls)
    return False


def refused_in_english(path, node, function, local):
    return (
        isinstance(node, ast.Call)
        and name_of(node.func) in ("Refusal", "unknown")
        and not f"{path}:{function}".startswith(PLAIN_ENGLISH)
        and not is_message(node.args[0], local, declared())
    )


def turned_into_english(path, node, function, local):
    match node:
        case ast.FormattedValue(value) | ast.Call(ast.Name("str" | "format" | "repr"), [value, *_]):
            return path.startswith(PRESENTERS) and (
                is_message(value, local, declared()) or name_of(value) == "refusal"
            )
    return False


def faults(check, trees):
    return [
        f"{path}:{node.lineno}: {ast.unparse(node)}"
        for path, tree in trees.items()
        for node, function, local in expressions(tree)
        if check(path, node, function, local)
    ]


FAULTY = {
    unextractable: [
        '_(f"Hello, {name}")',
        "_(words)",
        'ngettext("a", b, 2)',
        'pgettext(a, "b")',
        "f\"{say(_('Yes'))}\"",
    ],
    refused_in_english: ['Refusal("No.")', 'Refusal(f"No, {name}.")', 'unknown("No.", x, [])'],
    turned_into_english: [
        'str(_("Yes"))',
        'f"{plural(rank)}!"',
        'f"{seat.label}"',
        'f"{LEVEL_NAMES[level]}"',
        'line = _("Yes"); f"{line}"',
        "str(refusal)",
    ],
}


@pytest.mark.parametrize("check", FAULTY)
def test_nothing_in_the_source_is(check):
    assert faults(check, modules()) == []


@pytest.mark.parametrize(("check", "code"), [(x, code) for x in FAULTY for code in FAULTY[x]])
def test_the_check_finds(check, code):
    assert faults(check, {"frontends/text/new.py": ast.parse(f"def new(): {code}")})
