"""The page has two cookies: one says which device this is, and one that it gave the password."""

import hmac
import re
import secrets

from aiohttp import web

from gofish_lan.transports.password import Password

DEVICE_COOKIE = "gofish_device"
"""Cookies ignore ports, so the hosts on one machine share this one. No host replaces its value."""

_LONGEST_LIFE_SECONDS = 400 * 24 * 3600


def new_device() -> str:
    return secrets.token_hex(16)


def device_of(request: web.BaseRequest) -> str | None:
    shown = request.cookies.get(DEVICE_COOKIE, "")
    return shown if re.fullmatch(r"[0-9a-f]{32}", shown) else None


def remember_device(request: web.BaseRequest, response: web.StreamResponse) -> str:
    cookie = device_of(request) or new_device()
    _set(request, response, DEVICE_COOKIE, cookie)
    return cookie


class PasswordCookie:
    """This cookie stands for the password, until that or the host's secret changes."""

    def __init__(self, password: Password | None, secret: bytes) -> None:
        # Each host has a name of its own, so that a second one on this machine does not overwrite
        # the cookie.
        self._name = "gofish_pass_" + hmac.digest(secret, b"cookie name", "sha256").hex()[:8]
        sealing_key = hmac.digest(secret, b"cookie value", "sha256")
        self._seal = password.seal(sealing_key) if password else None

    def lets_in(self, request: web.BaseRequest) -> bool:
        if self._seal is None:
            return True
        shown = request.cookies.get(self._name, "")
        return shown.isascii() and hmac.compare_digest(shown, self._seal)

    def give(self, request: web.BaseRequest, response: web.StreamResponse) -> None:
        if self._seal is not None:
            _set(request, response, self._name, self._seal)


def _set(request: web.BaseRequest, response: web.StreamResponse, name: str, value: str) -> None:
    # A strict cookie would be held back when the page is opened from a link or a QR code.
    response.set_cookie(
        name,
        value,
        max_age=_LONGEST_LIFE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.headers.get("X-Forwarded-Proto") == "https",
    )
