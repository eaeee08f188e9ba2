import re
import shutil
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from built_pages import contents
from compendium import load
from compendium.loading.folders import PACKAGED, Folders
from compendium.site import offline
from compendium.site.build import build_site
from compendium.site.serving import Preview

COMMAND = [sys.executable, "-c", "import sys; from compendium.cli import main; sys.exit(main())", "serve"]
EDITS = {
    "a change": ("rules/marsh/beasts/newt.yaml", "name: Newt\nsize: large\n"),
    "a new entry": ("rules/marsh/beasts/toad.yaml", "name: Toad\nsize: small\nrequires: Newt\n"),
    "a removal": ("rules/marsh/beasts/bog-drake.yaml", None),
    "a template": ("site_templates/pages/layout.html", "<main>{{ content }}</main>"),
    "the theme": ("site_templates/theme/partials/footer.html", "<footer>Marsh</footer>"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_incremental_rebuild_equals_a_full_one(marsh, tmp_path, edit):
    shutil.copytree(PACKAGED / "site_templates", tmp_path / "site_templates")
    preview = Preview(Folders(marsh), tmp_path / "preview")
    preview.update(load(marsh))
    name, text = EDITS[edit]
    (tmp_path / name).write_text(text) if text else (tmp_path / name).unlink()
    assert preview.update(load(marsh))
    offline.pack(preview.out)
    build_site(load(marsh), Folders(marsh), tmp_path / "full")
    assert contents(preview.out) == contents(tmp_path / "full")
    assert len(list(preview.out.rglob("*"))) == len(list((tmp_path / "full").rglob("*")))


def test_a_save_rewrites_only_what_it_changes(marsh, tmp_path):
    preview = Preview(Folders(marsh), tmp_path / "preview")
    preview.update(load(marsh))
    assert preview.update(load(marsh)) == 0
    untouched = (preview.out / "marsh/rules/wading/index.html").stat().st_mtime_ns
    (marsh / "marsh/beasts/newt.yaml").write_text("name: Newt\nsize: large\n")
    preview.update(load(marsh))
    assert (preview.out / "marsh/rules/wading/index.html").stat().st_mtime_ns == untouched


def test_the_server_reports_a_broken_save_and_carries_on(marsh):
    newt = marsh / "marsh/beasts/newt.yaml"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*COMMAND, "--rules", marsh, "--port", "0"], **pipes) as server:

        def wait_for(pattern):
            return next(match for line in server.stdout if (match := re.search(pattern, line)))

        def get(address):
            return build_opener(ProxyHandler({})).open(root + address, timeout=60).read().decode()

        try:
            root = wait_for(r"Serving on (\S+)")[1]
            assert "Peep" in get("marsh/beasts/newt/")
            newt.write_text("name: Newt\nsize: vast\n")
            wait_for(r"newt.yaml:2:7: error")
            assert "Peep" in get("marsh/beasts/newt/")
            newt.write_text("name: Newt\nsize: small\ncall: croak\n")
            wait_for("Rewrote")
            assert "Croak" in get("marsh/beasts/newt/")
            with pytest.raises(HTTPError) as missing:
                get("marsh/beasts/kraken/")
            assert b"This path leads nowhere" in missing.value.read()
        finally:
            server.terminate()
    assert server.returncode == 0


def test_a_port_in_use_is_named(marsh):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [*COMMAND, "--rules", marsh, "--port", port], capture_output=True, text=True, timeout=60
        )
    assert done.returncode == 1
    assert f"Port {port} cannot be used" in done.stderr
