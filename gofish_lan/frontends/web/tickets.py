"""What a tab keeps to come back by itself: the rejoin code, good only with its own cookie."""

from hashlib import sha256


def ticket_for(code: str, device: str) -> str:
    return f"{code}:{sha256(f'{device} {code}'.encode(errors='replace')).hexdigest()[:16]}"


def code_in(ticket: object, device: str) -> str | None:
    code = ticket.partition(":")[0] if isinstance(ticket, str) else ""
    return code if ticket == ticket_for(code, device) else None
