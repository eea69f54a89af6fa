import socket
from importlib.resources import files

import aiohttp
import pytest

from gofish_lan.transports.http.cookies import DEVICE_COOKIE
from tests.support.web import Wire, request

STATIC = files("gofish_lan.frontends.web") / "static"


async def test_every_way_in_gives_the_page_and_nothing_else_does(room, browser):
    phone = browser(room)
    for path in ("/", "/?from=qr", "/join/reef", "/join/REEF/", "/watch", "/watch/REEF"):
        response = await phone.get(path)
        assert (response.status, response.content_type) == (200, "text/html")
        assert "/static/main.js" in response.page
    for path in ("/join", "/join/a/b", "/console", "/static/", "/static/nosuch.js"):
        assert (await phone.get(path)).status == 404


async def test_a_file_is_compressed_for_those_who_can_take_it_and_sent_once(room, browser):
    phone = browser(room)
    for accepted, used in (("br, gzip", "gzip"), ("identity", None)):
        response = await phone.get("/static/style.css", Accept_Encoding=accepted)
        assert response.headers.get("Content-Encoding") == used
        assert response.content_type == "text/css"
        assert response.page == (STATIC / "style.css").read_text()
    tag = response.headers["ETag"]
    assert (await phone.get("/static/style.css", If_None_Match=tag)).status == 304
    assert (await phone.get("/", If_None_Match=tag)).status == 200


async def test_each_kind_of_file_has_a_type_that_browsers_accept(room, browser):
    for name, kind in (("main.js", "/javascript"), ("icon.svg", "image/svg+xml")):
        assert (await browser(room).get(f"/static/{name}")).content_type.endswith(kind)


async def test_no_path_leads_out_of_the_static_folder(room):
    for name in ("../pages.py", "%2e%2e%2fpages.py", "..\\__init__.py", "/x.js"):
        with Wire(room) as wire:
            await wire.send(request(f"/static/{name}", "Connection: close"))
            assert (await wire.read()).startswith(b"HTTP/1.1 404")


async def test_every_response_is_locked_down(room, browser):
    for path in ("/", "/static/style.css", "/nosuch", "/socket"):
        headers = (await browser(room).get(path)).headers
        policy = headers["Content-Security-Policy"]
        assert "unsafe" not in policy
        assert {"default-src 'none'", "frame-ancestors 'none'"} < set(policy.split("; "))
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "no-referrer"


async def test_it_answers_only_to_its_own_names(local, browser):
    phone = browser(await local(web_names=["fish.example"]))
    own = ("10.1.2.3:2280", "[::1]:80", "LOCALHOST", "gofish-2.local.:1", socket.gethostname())
    for name in (*own, "fish.example"):
        assert (await phone.get(Host=name)).status == 200, name
    others = ("other.example", "a.fish.example", "10.1.2.3.example", "a.local.example", "a;b.local")
    for name in others:
        response = await phone.get(Host=name)
        assert response.status == 403
        assert "--web-name" in response.page


async def test_only_its_own_page_may_open_a_socket_or_log_in(local, browser):
    room = await local(web_names=["fish.example"])
    phone = browser(room)
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", "http://fish.example:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await phone.socket(origin=origin)
        assert (await phone.log_in("x", Origin=origin)).status == 403
    assert not room.host.attendance.sessions
    # A TLS proxy may pass the name on, or put the host's address in its place.
    await phone.at_prompt(origin="https://fish.example", headers={"Host": "fish.example"})
    await phone.at_prompt(origin="https://fish.example:8443")


async def test_the_device_cookie_is_private_lasting_and_shared_by_hosts(local, browser):
    first, second = await local(), await local()
    phone = browser(first)
    cookie = (await phone.get()).cookies[DEVICE_COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert int(cookie["max-age"]) > 365 * 24 * 3600
    phone.host = second
    assert (await phone.get()).cookies[DEVICE_COOKIE].value == cookie.value
    other = (await browser(first).get(X_Forwarded_Proto="https")).cookies[DEVICE_COOKIE]
    assert other.value != cookie.value
    assert other["secure"]
    made_up = await browser(first).get(Cookie=f"{DEVICE_COOKIE}=1")
    assert made_up.cookies[DEVICE_COOKIE].value != "1"
