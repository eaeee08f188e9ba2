"""What makes the site installable, and keeps it working with no network."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from compendium.site.pages import File, Site
from compendium.site.settings import read_settings

WORKER = "service-worker.js"
PACK = "offline.pack"
_ICON = "assets/icon.svg"
_GREEN = "#14352a"


def _worker(script: bytes, pack: dict[str, str | int] | None) -> bytes:
    return f"const PACK = {json.dumps(pack)};\n".encode() + script


def _manifest(name: str) -> str:
    # No `id`: it would count from the host's root, and make two sites on one host the same app.
    icons = [
        {"src": _ICON, "sizes": "any", "type": "image/svg+xml", "purpose": use} for use in ("any", "maskable")
    ]
    colors = {"theme_color": _GREEN, "background_color": _GREEN}
    return json.dumps(
        {"name": name, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons, **colors}
    )


def files(site: Site) -> Iterator[File]:
    """As a preview has them, with nothing to store. `pack` finishes them for a built site."""
    templates = dict(site.template_files("offline"))
    mark = dict(site.template_files("assets"))["mark.svg"].read_bytes().strip()
    yield "manifest.webmanifest", _manifest(read_settings(site.folders)["site_name"])
    yield _ICON, templates["icon.svg"].read_bytes().replace(b"MARK", mark)
    yield WORKER, _worker(templates[WORKER].read_bytes(), None)
    yield PACK, b""


def pack(folder: Path) -> None:
    """Packs the finished site into one file, and tells the service worker that file's digest.

    One download cannot hold parts of two builds, and pages so alike compress far better together.
    """
    paths = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    paths = [path for path in paths if path not in (WORKER, PACK) and not path.startswith(".")]
    table = json.dumps([(path, (folder / path).stat().st_size) for path in paths]).encode()
    with gzip.GzipFile(folder / PACK, "wb", compresslevel=6, mtime=0) as stream:
        stream.write(table)
        for path in paths:
            stream.write((folder / path).read_bytes())
    packed = (folder / PACK).read_bytes()
    digest = b64encode(sha256(packed).digest()).decode()
    script = (folder / WORKER).read_bytes().partition(b"\n")[2]
    (folder / WORKER).write_bytes(
        _worker(script, {"digest": digest, "size": len(packed), "table": len(table)})
    )
