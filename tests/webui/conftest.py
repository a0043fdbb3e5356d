"""A real server in a process of its own, and a real browser with a sample clip as its camera."""

import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import av
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.clips import RULEBOOK, frames_of
from tests.webui.actor import actor
from tests.webui.host import Host, PartyServer

QUIET = [
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-first-run",
]  # fmt: skip
#: With no graphics card, endless animations take a whole core.
STILL = {"chromium": {"reduced_motion": "reduce"}, "firefox": {}}
FIREFOX = {"ui.prefersReducedMotion": 1, "dom.w3c_touch_events.enabled": 1}
#: The camera shows the Gorilla holding on for this long, then fallen for as long again, and so on.
HOLD_SECONDS = 10

expect.set_options(timeout=45_000)


@pytest.fixture
def server(tmp_path):
    with PartyServer(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def camera_file(tmp_path_factory):
    """The rulebook's example, drawn out by playing its two halves forwards and backwards."""
    images = [image[:, 280:1000] for _, image in frames_of(RULEBOOK)]

    def drawn_out(some):
        return ((some + some[::-1]) * 20)[: HOLD_SECONDS * 30]

    path = tmp_path_factory.mktemp("camera") / "gorilla.y4m"
    with av.open(str(path), "w", "yuv4mpegpipe") as output:
        # At half the usual rate, and with nothing to decode, it leaves a core for the other tests.
        stream = output.add_stream("rawvideo", 15, width=720, height=720, pix_fmt="yuv420p")
        for image in (drawn_out(images[:75]) + images[:105] + drawn_out(images[105:]))[::2]:
            output.mux(stream.encode(av.VideoFrame.from_ndarray(image.copy(), "bgr24")))
    yield path
    path.unlink()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def engine():
    """A test that is marked `every_browser` is given each in turn."""
    return "chromium"


@pytest.fixture
def launch(playwright, engine):
    names = "chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path
    names = ("firefox-esr", "firefox") if engine == "firefox" else names
    if not (found := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"{engine} is not installed")
    if engine == "firefox":
        # The stock Firefox, and not Playwright's own build.
        return lambda _: playwright.firefox.launch(
            channel="moz-firefox", executable_path=found, firefox_user_prefs=FIREFOX
        )
    return lambda flags: playwright.chromium.launch(executable_path=found, args=QUIET + flags)


@pytest.fixture
def visit(launch, engine, server, request):
    """Opens the page. The test fails on any console error, or any request to another host."""
    hosts = []

    def open_page(camera="none", route="", size=(1366, 768)):
        flags = {
            "none": ["--use-fake-device-for-media-stream=device-count=0"],
            "refused": [
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream=deny",
            ],
            "clip": ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
            "actor": [],
        }[camera]
        if camera == "clip":
            clip = request.getfixturevalue("camera_file")
            flags.append(f"--use-file-for-fake-video-capture={clip}")
        browser = browsers.enter_context(launch(flags))
        page = browser.new_page(
            viewport=dict(zip(("width", "height"), size, strict=True)), **STILL[engine]
        )
        host = Host(page, server)
        page.on("pageerror", lambda error: host.faults.append(str(error)))
        if engine == "chromium":
            host.watch_console()
        page.on("request", lambda sent: host.asked.add(_host_of(sent.url)))
        if camera == "actor":
            page.add_init_script(actor())
        page.goto(f"{server.address}#/{route}")
        hosts.append(host)
        return host

    with ExitStack() as browsers:
        yield open_page
        for host in hosts:
            assert host.faults == []
            assert host.asked == {urlsplit(server.address).netloc}


@pytest.fixture
def phone(launch, engine, server):
    """Opens a phone-sized page with storage of its own, at the address that the QR code gives."""
    pages = []

    def open_phone(name=None):
        address, code = server.invite()
        page = browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, **STILL[engine]
        )
        guest = Host(page, server)
        page.on("pageerror", lambda error: guest.faults.append(str(error)))
        page.goto(f"{address}#{code}" if name else address)
        if name:
            page.get_by_label("Your name").fill(name)
            guest.button("Join").click()
            expect(page.locator("header")).to_contain_text(name)
            server.let_in(name)
        pages.append(guest)
        return guest

    with launch([]) as browser:
        yield open_phone
        assert [fault for guest in pages for fault in guest.faults] == []


def _host_of(address):
    return urlsplit(address.removeprefix("blob:")).netloc
