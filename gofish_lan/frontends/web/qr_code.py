"""Draw a QR code, dark on white in every look."""

from gofish_lan.common.messages import _
from gofish_lan.common.qr import qr_path
from gofish_lan.frontends.web.tree import Element, el


def qr_code(address: str) -> Element:
    side, path = qr_path(address)
    return el(
        "svg.qr",
        el("rect", width=side, height=side, fill="#fff"),
        el("path", d=path, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=_("QR code for {address}", address=address),
    )
