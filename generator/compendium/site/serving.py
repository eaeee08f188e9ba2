"""A preview of the site on this machine, in which a save rewrites only the pages that it changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import urlsplit

from mkdocs.livereload import LiveReloadServer

from compendium.loading.folders import Folders
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium
from compendium.site.build import site_files
from compendium.site.settings import read_settings, settings_files
from compendium.site.spool import Spool
from compendium.site.theming import output_path, write_html

HOST = "127.0.0.1"
# The server finds a save by looking at every file, so it looks less often the more there are.
_FILES_LOOKED_AT_A_SECOND = 6000


class Preview:
    """A folder that `update` keeps equal to a full build, but for the pack for offline use."""

    def __init__(self, folders: Folders, out: Path) -> None:
        self.folders = folders
        self.out = out
        self._written: dict[str, bytes] = {}

    def _frame(self) -> bytes:
        """All that MkDocs adds to a page. When it changes, every page does."""
        theme = [file for folder in self.folders.templates for file in sorted((folder / "theme").rglob("*"))]
        texts = [file.read_bytes() for file in theme if file.is_file()]
        return sha256(repr((texts, read_settings(self.folders))).encode()).digest()

    def _remove(self, path: str) -> None:
        file = self.out / output_path(path)
        file.unlink(missing_ok=True)
        for folder in file.parents:
            if folder == self.out or (folder.is_dir() and any(folder.iterdir())):
                break
            if folder.is_dir():
                folder.rmdir()

    def update(self, compendium: Compendium) -> int:
        """Says how many files it wrote."""
        frame, digests = self._frame(), {}

        def changed_files() -> Iterator[tuple[str, bytes]]:
            for path, content in site_files(compendium, self.folders):
                digests[path] = sha256(frame + content).digest()
                if digests[path] != self._written.get(path):
                    yield path, content

        with TemporaryFile() as scratch:
            changed = Spool(changed_files(), scratch)
            # Should the writing fail halfway, these count as unwritten.
            self._written |= dict.fromkeys(changed, b"")
            write_html(changed, self.folders, self.out)
        for path in self._written.keys() - digests.keys():
            self._remove(path)
        self._written = digests
        return len(changed)


def serve(preview: Preview, port: int, on_save: Callable[[], None], on_ready: Callable[[str], None]) -> None:
    """Runs MkDocs's server until it is interrupted."""
    folders = preview.folders
    sub_path = urlsplit(read_settings(folders).get("site_url") or "/").path

    class Server(LiveReloadServer):
        def server_activate(self) -> None:
            super().server_activate()
            on_ready(f"http://{HOST}:{self.server_port}{self.mount_path}")

    pause = max(0.1, sum(1 for _ in folders.rules.rglob("*")) / _FILES_LOOKED_AT_A_SECOND)
    server = Server(on_save, HOST, port, str(preview.out), sub_path, polling_interval=pause)
    server.error_handler = lambda code: (preview.out / "404.html").read_bytes() if code == 404 else None
    for path in (folders.rules, *folders.schemas, *folders.templates, *settings_files(folders)):
        server.watch(str(path))
    try:
        server.serve()  # type: ignore[no-untyped-call]
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used: {error.strerror}.\nGive another with --port."
        ) from None
    finally:
        server.shutdown()
