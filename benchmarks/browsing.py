"""A built site on loopback, and Chromium to open it in."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, sync_playwright

_DRIVER = """<!doctype html><iframe width="%d" height="800"></iframe><script type="module">
const frame = document.querySelector("iframe"), given = %s;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
console.log(`TIMES${JSON.stringify(await (async () => { %s })())}END`);
</script>"""
_FLAGS = (
    "--headless",
    "--enable-logging=stderr",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """The site's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def browsing(site: Path) -> Iterator[tuple[Browser, str]]:
    """The browser, and the site's address."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with serving(site) as address, sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program), address


def unwatched(site: Path, script: str, given: object, width: int = 1200) -> Any:
    """What a script returns that drives the site in `frame`. Playwright's debugger would slow the engine's worker."""
    driver = site / "driver.html"
    driver.write_text(_DRIVER % (width, json.dumps(given), script), "utf-8")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile, serving(site) as address:
        command = [
            os.environ.get("CHROMIUM", "chromium"),
            *_FLAGS,
            f"--user-data-dir={profile}",
            address + driver.name,
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
            try:
                for line in browser.stderr or ():
                    if found := re.search("TIMES(.*)END", line):
                        return json.loads(found[1])
                    if "Uncaught" in line:
                        raise RuntimeError(line)
            finally:
                browser.terminate()
                driver.unlink()
