"""Word things in English, for the console and the command line. Players get messages instead."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
