"""A ticket lets a tab come back by itself. It is a rejoin code, good only with one cookie."""

from hashlib import sha256


def ticket_for(code: str, device: str) -> str:
    digest = sha256(f"{device} {code}".encode(errors="replace")).hexdigest()
    return f"{code}:{digest[:16]}"


def code_in(ticket: object, device: str) -> str | None:
    """Return the ticket's rejoin code, or None unless the ticket was made for this device."""
    code = ticket.partition(":")[0] if isinstance(ticket, str) else ""
    return code if ticket == ticket_for(code, device) else None
