"""What makes the site installable, and keeps it working with no network."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from resvg_py import svg_to_bytes
from zlib_ng import gzip_ng_threaded

from compendium.site.making.pages import File, Site
from compendium.site.making.settings import read_settings
from compendium.site.reading.data import is_data
from compendium.site.tools.editor import is_the_editors

WORKER = "service-worker.js"
PACK = "offline.pack"
_GREEN = "#14352a"
_APP_SIDES, _IOS_SIDE = (192, 512), 180


def _worker(script: bytes, pack: Mapping[str, object] | None) -> bytes:
    return f"const PACK = {json.dumps(pack)};\n".encode() + script


@cache
def _png(svg: str, side: int) -> bytes:
    return svg_to_bytes(svg, width=side, height=side, skip_system_fonts=True)


def _manifest(name: str) -> str:
    # No `id`: it would count from the host's root, and make two sites on one host the same app.
    icons = [
        {"src": f"assets/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for side in _APP_SIDES
        for use in ("any", "maskable")
    ]
    colors = {"theme_color": _GREEN, "background_color": _GREEN}
    return json.dumps(
        {"name": name, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons, **colors}
    )


def files(site: Site) -> Iterator[File]:
    """As a preview has them, with nothing to store. `packed` finishes them for a built site."""
    templates = dict(site.template_files("offline"))
    mark = dict(site.template_files("assets"))["mark.svg"].read_bytes().strip()
    yield "manifest.webmanifest", _manifest(read_settings(site.folders, site.compendium)["site_name"])
    icon = templates["icon.svg"].read_bytes().replace(b"MARK", mark).decode()
    for side in (*_APP_SIDES, _IOS_SIDE):
        yield f"assets/icon-{side}.png", _png(icon, side)
    yield WORKER, _worker(templates[WORKER].read_bytes(), None)
    yield PACK, b""


def packed(site: Mapping[str, bytes]) -> list[tuple[str, bytes]]:
    """The finished site as one file, and the service worker that knows that file's digest.

    One download cannot hold parts of two builds, and pages so alike compress far better together.
    """
    paths = sorted(p for p in site if not (p in (WORKER, PACK) or p.startswith(".")))
    paths = [path for path in paths if not (is_data(path) or is_the_editors(path))]
    table = json.dumps([(path, len(site[path])) for path in paths]).encode()
    with TemporaryFile() as compressed:
        with gzip_ng_threaded.open(compressed, "wb", compresslevel=6, threads=-1) as stream:  # type: ignore[no-untyped-call]
            stream.write(table)
            for path in paths:
                stream.write(site[path])
        compressed.seek(0)
        content = compressed.read()
    about = {
        "digest": b64encode(sha256(content).digest()).decode(),
        "size": len(content),
        "table": len(table),
    }
    return [(PACK, content), (WORKER, _worker(site[WORKER].partition(b"\n")[2], about))]


def pack(folder: Path) -> None:
    """Packs a site that another builder wrote from our pages."""
    files = (file for file in folder.rglob("*") if file.is_file())
    for path, content in packed({file.relative_to(folder).as_posix(): file.read_bytes() for file in files}):
        (folder / path).write_bytes(content)
