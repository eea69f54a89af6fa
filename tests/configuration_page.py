"""Write the reference in docs/configuration.md: `uv run python -m tests.configuration_page`."""

from pathlib import Path

from gofish_lan.cli.config import Audience, options

PAGE = Path(__file__).parents[1] / "docs" / "configuration.md"
MARKER = "<!-- The rest is written by: uv run python -m tests.configuration_page -->\n"


def row(option):
    about = option.about
    value = about.metavar or r"\|".join(about.choices or ())
    flag = f"--{option.key} {value}".strip()
    shown = f"`{flag}`" if about.has_flag else "none"
    return f"| `{option.key}` | {shown} | {option.help} |"


def up_to_date():
    lines = []
    for audience in Audience:
        lines += ["", f"### {audience.value.capitalize()}", ""]
        lines += ["| Key | Flag | Meaning (default) |", "|---|---|---|"]
        lines += [row(option) for option in options() if option.about.audience is audience]
    introduction, _ = PAGE.read_text(encoding="utf-8").split(MARKER)
    return introduction + MARKER + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(up_to_date(), encoding="utf-8")
