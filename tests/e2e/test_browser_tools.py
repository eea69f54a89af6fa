"""The page's tests pass when these tools find nothing, so each must be able to find something."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from gofish_lan.common.qr import qr_path
from tests.support.browsers import LAN_NAME, axe, read_qr
from tests.support.waiting import until

SIDE, PATH = qr_path("http://192.168.1.20:2280")
BODIES = {
    "/": f'<svg width="200" viewBox="0 0 {SIDE} {SIDE}"><path d="{PATH}"/></svg>',
    "/faulty": '<button></button><script>alert(1)</script><script src="/throw.js"></script>',
}


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        page = (
            '<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width">'
            f"<title>Pond</title><main><h1>Pond</h1>{BODIES.get(self.path)}</main>"
        )
        is_script = self.path.endswith(".js")
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript" if is_script else "text/html")
        self.send_header("Content-Security-Policy", "default-src 'none'; script-src 'self'")
        self.end_headers()
        self.wfile.write(b"throw new Error('no fish')" if is_script else page.encode())


@pytest.fixture
def port():
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


@pytest.mark.slow
@pytest.mark.needs("axe-core", "zbar")
async def test_a_sound_page_on_an_insecure_origin(browsers, port):
    facts = "[innerWidth, navigator.maxTouchPoints > 0, isSecureContext, document.cookie]"
    for device, width in (("small_phone", 320), ("phone", 390), ("tablet", 820), ("laptop", 1366)):
        page = await getattr(browsers, device)(f"http://{LAN_NAME}:{port}")
        assert await page.evaluate(facts) == [width, device != "laptop", False, ""]
        await page.evaluate("document.cookie = 'seen=1'")
    assert await axe(page) == []
    assert read_qr(await page.screenshot()) == ["http://192.168.1.20:2280"]


@pytest.mark.slow
@pytest.mark.needs("axe-core", "zbar")
async def test_a_faulty_page(browsers, port):
    page = await browsers.phone(f"http://{LAN_NAME}:{port}/faulty")
    assert [line.split()[0] for line in await axe(page)] == ["button-name"]
    assert read_qr(await page.screenshot()) == []
    await until(lambda: browsers.forgive("CSP violation: script-src"), lambda: browsers.errors)
    assert browsers.forgive("Uncaught.*no fish")
    assert browsers.forgive("Content Security Policy")


@pytest.mark.slow
async def test_no_other_name_leads_anywhere(browsers, port):
    with pytest.raises(Exception, match="ERR_NAME_NOT_RESOLVED"):
        await browsers.laptop(f"http://localhost:{port}")


@pytest.mark.slow
@pytest.mark.needs("zbar")
async def test_webkit_shows_a_page(webkit, port):
    webkit.get(f"http://127.0.0.1:{port}")
    assert webkit.execute_script("return navigator.vendor") == "Apple Computer, Inc."
    # A page may have loaded before it is painted.
    found = await until(lambda: read_qr(webkit.get_screenshot_as_png()), lambda: webkit.page_source)
    assert found == ["http://192.168.1.20:2280"]
