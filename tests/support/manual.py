"""The manual's pages, and the commands that they show."""

import re

from tests.support.tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    return [line.split("  #")[0].strip() for x in blocks(page, "sh") for line in x.splitlines()]
