"""The page's files, read and compressed once. A request only ever picks from these."""

import gzip
import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

# Not `mimetypes`, which on Windows takes from the registry whatever some program left there.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))", re.IGNORECASE)


class File:
    def __init__(self, content: bytes, content_type: str) -> None:
        self._plain = content
        self._packed = gzip.compress(content, mtime=0)
        self._type = content_type
        self._tag = f'"{sha256(content).hexdigest()[:20]}"'

    def response(self, request: web.BaseRequest) -> web.Response:
        # Asking each time means that a page never runs with scripts from before an upgrade.
        headers = {
            "ETag": f"W/{self._tag}",
            "Cache-Control": "private, no-cache",
            "Vary": "Accept-Encoding",
        }
        if self._tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        body = self._plain
        if _TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        return web.Response(body=body, headers=headers, content_type=self._type, charset="utf-8")


@cache
def static_files() -> dict[str, File]:
    """By their paths below `static`."""
    found = {}
    folders = [("", files("gofish_lan.frontends.web") / "static")]
    for prefix, folder in folders:
        for entry in folder.iterdir():
            if entry.is_dir():
                folders.append((f"{prefix}{entry.name}/", entry))
            elif content_type := _TYPES.get(PurePath(entry.name).suffix):
                found[prefix + entry.name] = File(entry.read_bytes(), content_type)
    return found
