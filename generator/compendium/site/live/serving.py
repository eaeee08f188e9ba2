"""A preview on this machine's own address, whose open pages reload after a save."""

from __future__ import annotations

import mimetypes
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Condition
from urllib.parse import unquote, urlsplit

from compendium.loading.folders import PACKAGED
from compendium.model.problems import InputError, Problem, ProblemsFound
from compendium.site.live.preview import Preview

HOST = "127.0.0.1"
_SAVES = "/.saves"
_LONGEST_WAIT = 30
# Python's own table, since a Windows machine's may call a script plain text.
_TYPES = mimetypes.MimeTypes()


class Server(ThreadingHTTPServer):
    """`report` is told of each fault that is met in making a file."""

    request_queue_size = 64  # A page asks for all its scripts at once.

    def __init__(self, preview: Preview, port: int, report: Callable[[Exception], None]) -> None:
        try:
            super().__init__((HOST, port), _Request)
        except OSError as error:
            raise InputError(
                f"Port {port} cannot be used: {error.strerror}.\nGive another with --port."
            ) from None
        self.preview = preview
        self.report = report
        # Held while the preview is in use, so a page that is asked for during a check waits for its result.
        self.turn = Condition()
        self.version = str(time.time_ns())

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}{self.preview.theme.root}"

    def update(self, changed: Collection[Path]) -> list[Problem]:
        with self.turn:
            warnings = self.preview.update(changed)
            self.version = str(time.time_ns())
            self.turn.notify_all()
        return warnings


class _Request(BaseHTTPRequestHandler):
    server: Server

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _reloading(self, html: bytes) -> bytes:
        script = (PACKAGED / "site_templates/preview/reload.js").read_text("utf-8")
        watch = f'reloadAfterSaves("{_SAVES}", "{self.server.version}");'
        return html + f'<script type="module">{script}{watch}</script>\n'.encode()

    def _answer(self, path: str) -> tuple[HTTPStatus, dict[str, str], bytes]:
        preview, root = self.server.preview, self.server.preview.theme.root
        name = unquote(path).removeprefix(unquote(root)) + "index.html" * path.endswith("/")
        if path != root and path in ("/", root.removesuffix("/")):
            return HTTPStatus.FOUND, {"Location": root}, b""
        # An address with no dot names a page, and lacks only its last slash.
        if "." not in name and preview.file(f"{name}/index.html"):
            return HTTPStatus.FOUND, {"Location": self.path.replace(path, f"{path}/", 1)}, b""
        if (content := preview.file(name)) is None:
            return HTTPStatus.NOT_FOUND, {"Content-Type": "text/html"}, preview.theme.not_found()
        media_type = _TYPES.guess_type(name)[0] or "application/octet-stream"
        return HTTPStatus.OK, {"Content-Type": media_type}, content

    def do_GET(self) -> None:
        server, address = self.server, urlsplit(self.path)
        with server.turn:
            try:
                if address.path == _SAVES:
                    server.turn.wait_for(lambda: server.version != address.query, _LONGEST_WAIT)
                    status, headers = HTTPStatus.OK, {"Content-Type": "text/event-stream"}
                    content = f"retry: 500\ndata: {server.version}\n\n".encode()
                else:
                    status, headers, content = self._answer(address.path)
            except (InputError, ProblemsFound, OSError) as error:
                server.report(error)
                status, headers = HTTPStatus.INTERNAL_SERVER_ERROR, {"Content-Type": "text/html"}
                content = f'<!doctype html><meta charset="utf-8"><pre>{escape(str(error))}</pre>'.encode()
            if headers.get("Content-Type") == "text/html":
                content = self._reloading(content)
        headers |= {"Content-Length": str(len(content)), "Cache-Control": "no-cache"}
        with suppress(ConnectionError):  # The browser has moved on.
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(content if self.command == "GET" else b"")

    do_HEAD = do_GET
