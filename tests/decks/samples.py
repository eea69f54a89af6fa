from pathlib import Path

HALVES = Path(__file__).with_name("halves.csv")
"""As a German Excel saves it."""
PETS = "cat,Katze\ndog,Hund\nfish,Fisch\nbird,Vogel\nmouse,Maus\nhorse,Pferd\n"


def saved(path, text=PETS):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
