import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from threading import Timer
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from built_pages import contents
from compendium import load
from compendium.loading.folders import PACKAGED, Folders
from compendium.model.problems import InputError, ProblemsFound
from compendium.site.build import build_site
from compendium.site.live import preview as previewing
from compendium.site.live.preview import Preview
from compendium.site.live.watching import Watcher

COMMAND = [sys.executable, "-m", "compendium", "serve"]
NEWT = "marsh/beasts/newt/index.html"
EDITS = {
    "a change": ("rules/marsh/beasts/newt.yaml", "name: Newt\nsize: large\n"),
    "a new entry": ("rules/marsh/beasts/toad.yaml", "name: Toad\nsize: small\nrequires: Newt\n"),
    "a removal": ("rules/marsh/beasts/bog-drake.yaml", None),
    "a game's title": ("rules/fen/ruleset.yaml", "title: Fen Fables\n"),
    "a template": ("site_templates/pages/layout.html", "<main>{{ content }}</main>"),
    "the theme": ("site_templates/theme/partials/footer.html", "<footer>Marsh</footer>"),
}


@pytest.fixture
def preview(marsh, tmp_path):
    """Of the marsh and one more game, with templates that a test may change."""
    shutil.copytree(PACKAGED / "site_templates", tmp_path / "site_templates")
    (marsh / "fen/rules").mkdir(parents=True)
    (marsh / "fen/ruleset.yaml").write_text("title: Fen\n")
    (marsh / "fen/rules/mist.yaml").write_text("name: Mist\ntext: It hides things.\n")
    made = Preview(Folders(marsh))
    made.update()
    return made


def save(preview, file, text):
    file.write_text(text) if text else file.unlink()
    preview.update([file])


@pytest.mark.parametrize("edit", EDITS)
def test_after_a_save_the_preview_equals_a_full_build(preview, marsh, tmp_path, edit):
    assert preview.file(NEWT) and preview.file("search/index.html")
    name, text = EDITS[edit]
    save(preview, tmp_path / name, text)
    build_site(load(marsh), Folders(marsh), tmp_path / "full", is_preview=True)
    full = contents(tmp_path / "full")
    assert full.pop("404.html") == preview.theme.not_found()
    # Last first, so that no file's content can rest on the order of asking.
    for path in sorted((path for path in full if not path.startswith(".")), reverse=True):
        assert preview.file(path) == full[path], path
    assert (preview.file("marsh/beasts/bog-drake/index.html") is None) == (edit == "a removal")


def test_a_save_checks_only_its_own_game(preview, marsh, monkeypatch):
    checked, check = [], previewing.check_rules
    monkeypatch.setattr(previewing, "check_rules", lambda *args: checked.append(args[1:]) or check(*args))
    save(preview, marsh / "marsh/beasts/newt.yaml", "name: Newt\nsize: large\n")
    assert checked == [("marsh",)]


def test_a_broken_game_holds_back_a_save_to_another_until_it_is_mended(preview, marsh):
    newt, mist = marsh / "marsh/beasts/newt.yaml", marsh / "fen/rules/mist.yaml"
    for file, text in ((newt, "name: Newt\nsize: vast\n"), (mist, "name: Mist\ntext: It is damp.\n")):
        with pytest.raises(ProblemsFound, match="vast"):
            save(preview, file, text)
    save(preview, newt, "name: Newt\nsize: large\n")
    assert b"It is damp." in preview.file("fen/rules/mist/index.html")


def test_only_the_page_that_is_asked_for_is_rendered(preview, tmp_path):
    save(preview, tmp_path / "site_templates/pages/parts/book.html", "{{ no_such_thing }}")
    assert preview.file(NEWT) and preview.file("search/index.html")
    with pytest.raises(InputError, match=r"book\.html:1"):
        preview.file("marsh/book/index.html")


def test_a_file_that_has_not_changed_is_read_again_after_its_schema_has(preview, marsh):
    schema = marsh.parent / "schemas/marsh/beasts.json"
    with pytest.raises(ProblemsFound, match="small"):
        save(preview, schema, schema.read_text("utf-8").replace('"small"', '"tiny"'))


def test_the_editors_data_is_made_only_when_it_is_asked_for(preview, monkeypatch):
    made = []
    monkeypatch.setattr("compendium.editing.storing.traced", lambda data: made.append(data["id"]))
    assert preview.file("marsh/edit/index.html") and preview.file("favicon.ico") is None
    assert made == []
    assert preview.file("marsh/edit/rules.json") and made == ["marsh"]


def test_a_fault_in_generating_is_met_again_and_not_taken_for_a_missing_page(preview, tmp_path):
    save(preview, tmp_path / "site_templates/pages/index.html", "{% if %}")
    for _ in range(2):
        with pytest.raises(InputError, match=r"index\.html:1"):
            preview.file("marsh/beasts/index.html")


class Served:
    def __init__(self, process):
        self.process = process
        self.root = self.wait_for(r"Serving on (\S+)")[1]

    def wait_for(self, pattern):
        return next(match for line in self.process.stdout if (match := re.search(pattern, line)))

    def get(self, address):
        return build_opener(ProxyHandler({})).open(self.root + address, timeout=60).read().decode()


@pytest.fixture
def serve(marsh):
    """Starts the command, which must end well when it is told to stop."""
    with ExitStack() as stack:

        def start():
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            process = stack.enter_context(
                subprocess.Popen([*COMMAND, "--rules", marsh, "--port", "0"], **pipes)
            )
            # A server that falls silent fails its test, and does not hang it.
            (deadline := Timer(60, process.kill)).start()
            stack.callback(deadline.cancel)
            stack.callback(lambda: process.terminate() or process.wait() == 0 or pytest.fail("ended badly"))
            return Served(process)

        yield start


def test_the_server_reports_a_broken_save_and_carries_on(serve, marsh):
    newt, server = marsh / "marsh/beasts/newt.yaml", serve()
    assert "Peep" in server.get("marsh/beasts/newt/")
    newt.write_text("name: Newt\nsize: vast\n")
    server.wait_for(r"newt.yaml:2:7: error")
    assert "Peep" in server.get("marsh/beasts/newt/")
    newt.write_text("name: Newt\nsize: small\ncall: croak\n")
    server.wait_for("Updated")
    assert "Croak" in server.get("marsh/beasts/newt")
    with pytest.raises(HTTPError) as missing:
        server.get("marsh/beasts/kraken/")
    assert missing.value.code == 404 and b"This path leads nowhere" in missing.value.read()


def test_the_server_watches_on_after_the_rules_were_briefly_absent(serve, marsh):
    server = serve()
    away = marsh.rename(marsh.with_name("away"))
    server.wait_for("stays as it was")
    shutil.copytree(away, marsh.with_name("back")).rename(marsh)
    server.wait_for("Updated")
    (marsh / "marsh/beasts/newt.yaml").write_text("name: Newt\nsize: small\ncall: croak\n")
    server.wait_for("Updated")
    assert "Croak" in server.get("marsh/beasts/newt/")


def test_an_editors_scratch_files_are_no_save(marsh):
    watcher, beasts = Watcher([marsh]), marsh / "marsh/beasts"
    for name in (".newt.yaml.swp", "newt.yaml~", "4913", "toad.yaml"):
        (beasts / name).write_text("name: Toad\n")
    assert watcher.wait() == {beasts / "toad.yaml"}


def test_the_preview_stands_under_the_sub_path_of_the_published_site(serve, marsh):
    (marsh.parent / "mkdocs.yml").write_text("site_url: https://example.test/marsh%20tales\n")
    server = serve()
    assert server.root.endswith("/marsh%20tales/") and "Peep" in server.get("marsh/beasts/newt/")
    home = server.get("")
    for shorter in (server.root.removesuffix("/"), server.root.removesuffix("marsh%20tales/")):
        server.root = shorter
        assert server.get("") == home


def test_a_port_in_use_is_named(marsh):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [*COMMAND, "--rules", marsh, "--port", port], capture_output=True, text=True, timeout=60
        )
    assert done.returncode == 1
    assert f"Port {port} cannot be used" in done.stderr
