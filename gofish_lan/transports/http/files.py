"""Serve the page's files from memory. They are read once, and a request only picks among them.

aiohttp's `FileResponse` would hold a file open for each browser that is slow to read, and
`Capacity` allows a connection only one.
"""

from functools import cache
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import Path

from aiohttp import ETag, web

import gofish_lan.frontends.web

_STATIC = Path(gofish_lan.frontends.web.__file__).parent / "static"
# The module's own functions would take from Windows' registry whatever some program left there.
_TYPES = MimeTypes()


class File:
    def __init__(self, path: Path) -> None:
        self._content = path.read_bytes()
        self._content_type, _encoding = _TYPES.guess_type(path.name)
        self._etag = ETag(sha256(self._content).hexdigest()[:20], is_weak=True)

    def response(self, request: web.BaseRequest) -> web.Response:
        if self._etag in (request.if_none_match or ()):
            response = web.Response(status=304)
        else:
            response = web.Response(
                body=self._content, content_type=self._content_type, charset="utf-8"
            )
            response.enable_compression()
        response.etag = self._etag
        # Asking each time means that a page never runs with scripts from before an upgrade.
        response.headers["Cache-Control"] = "private, no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        return response


@cache
def static_files() -> dict[str, File]:
    """Return the files by the paths at which they are served."""
    paths = (path for path in _STATIC.rglob("*") if path.is_file())
    return {f"/static/{path.relative_to(_STATIC).as_posix()}": File(path) for path in paths}
