"""The site in real Chromium: built once, served under a sub-path, and watched for errors and other hosts."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, Request, WebError, expect, sync_playwright

from browser.hosting import Host, build_editions

SUB_PATH = "/some/sub-path/"
HOST = "127.0.0.1"
PATIENCE = 60_000  # The engine can take long to start on a busy machine.
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Chromium draws each window's address bar with these two web pages, which cost more than most tests do.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# A refusal brings a note a moment after the first save, which can take a tap that was meant for the page.
LASTING_STORAGE = "if (self.StorageManager) StorageManager.prototype.persist = async () => true"

expect.set_options(timeout=PATIENCE)


class _UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/outside-the-site")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@pytest.fixture(scope="session")
def serve() -> Iterator[Callable[[Path], str]]:
    """Serves a folder on loopback and gives its address, which ends in a slash."""
    with ExitStack() as servers:

        def start(folder: Path) -> str:
            server = ThreadingHTTPServer((HOST, 0), partial(_UnderSubPath, directory=str(folder)))
            servers.enter_context(server)
            servers.callback(server.shutdown)
            Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            return f"http://{HOST}:{server.server_port}{SUB_PATH}"

        yield start


@pytest.fixture(scope="session")
def site_url(serve: Callable[[Path], str], built: Path) -> str:
    return serve(built)


@pytest.fixture(scope="session")
def builds(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return build_editions(tmp_path_factory.mktemp("builds"))


@pytest.fixture
def host(tmp_path: Path) -> Iterator[Host]:
    with Host(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """The program that CHROMIUM names, or else one on the PATH, or else Playwright's own."""
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=program)
        # Chromium heeds only the last list of features, so ours must repeat Playwright's.
        with launch() as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        yield launch(args=[f"{re.findall('--disable-features=[^ ]+', command)[0]},{ADDRESS_BAR}"])


@contextmanager
def _watched(context: BrowserContext) -> Iterator[None]:
    faults: list[str] = []

    def note_error(error: WebError) -> None:
        faults.append(f"script error: {error.error}")

    def note_other_host(request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname != HOST:
            faults.append(f"asked another host for {request.url}")

    context.on("weberror", note_error)
    context.on("request", note_other_host)
    yield
    context.remove_listener("weberror", note_error)
    context.remove_listener("request", note_other_host)
    assert not faults


@pytest.fixture
def new_page(browser: Browser, site_url: str) -> Iterator[Callable[..., Page]]:
    """Opens a page in a browser that has never seen the site, with Playwright's context options."""
    with ExitStack() as contexts:

        def start(**options: Any) -> Page:
            context = contexts.enter_context(browser.new_context(**{"base_url": site_url, **options}))
            contexts.enter_context(_watched(context))
            context.set_default_timeout(PATIENCE)
            return context.new_page()

        yield start


@pytest.fixture(scope="session")
def returning(browser: Browser, site_url: str) -> Callable[[bool], AbstractContextManager[Page]]:
    """A browser that keeps the compiled engine from test to test, which halves their time, and nothing else."""

    @cache
    def context_of(is_phone: bool) -> BrowserContext:
        context = browser.new_context(base_url=site_url, **(PHONE if is_phone else {}))
        context.add_init_script(LASTING_STORAGE)
        context.set_default_timeout(PATIENCE)
        return context

    @contextmanager
    def visit(is_phone: bool) -> Iterator[Page]:
        context = context_of(is_phone)
        context.unroute_all()
        context.clear_permissions()
        page = context.new_page()
        kinds = "local_storage,service_workers,cache_storage"
        context.new_cdp_session(page).send(
            "Storage.clearDataForOrigin", {"origin": site_url.removesuffix(SUB_PATH), "storageTypes": kinds}
        )
        with _watched(context):
            yield page
            for tab in context.pages:
                tab.close()

    return visit


@pytest.fixture
def page(returning: Callable[[bool], AbstractContextManager[Page]]) -> Iterator[Page]:
    """Addresses count from the site's root."""
    with returning(False) as page:
        yield page


@pytest.fixture
def phone(returning: Callable[[bool], AbstractContextManager[Page]]) -> Iterator[Page]:
    with returning(True) as page:
        yield page
