"""Make responses, with the headers that tell a browser what the page may not do."""

from aiohttp import web

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "gofish-lan",
}


def secured(response: web.StreamResponse, checked_host: str = "") -> web.StreamResponse:
    """Add the headers. `checked_host` is the request's `Host`, if the page answers to it."""
    # Older iPads do not count a socket as 'self'. A policy cannot name an IPv6 address.
    policy = _POLICY
    if checked_host and not checked_host.startswith("["):
        policy += f" ws://{checked_host} wss://{checked_host}"
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = policy
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def forbidden(line: str) -> bytes:
    """Make a whole 403 response, for a connection that aiohttp never sees."""
    body = f"{line}\n".encode()
    head = (
        "HTTP/1.1 403 Forbidden\r\nContent-Type: text/plain; charset=utf-8\r\n"
        f"Content-Length: {len(body)}\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n"
    )
    return head.encode() + body


def complaint(status: int, line: str) -> web.Response:
    """Make a response of one line of plain text, after which the connection is closed."""
    response = web.Response(status=status, text=line + "\n")
    response.force_close()
    return response
