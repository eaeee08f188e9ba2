"""Where a build may write, and what it leaves alone there."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from built_pages import contents
from compendium.site.offline import PACK
from compendium.site.output import publishing
from compendium.site.output.publishing import RECEIPT

BUILD = "import sys; from compendium.cli import main; sys.exit(main())"
# Each ends the process with no chance to tidy up.
KILL_BEFORE_PUBLISHING = (
    "import os; from compendium.site import offline; offline.packed = lambda _: os._exit(9); "
)
KILL_AFTER_MOVING_A_FOLDER = """
import os
from compendium.site.output import publishing
move_in = publishing._move_in
publishing._move_in = lambda *folders: (move_in(*folders), folders[1].name == "beasts" and os._exit(9))
"""
TOAD = "name: Toad\nsize: small\n"


@pytest.fixture
def start(marsh, out):
    """Starts a build in a process of its own, after some Python."""
    return lambda first="", **options: subprocess.Popen(
        [sys.executable, "-c", first + BUILD, "build", "--rules", marsh, "--out", out], **options
    )


@pytest.fixture
def fresh(command, marsh, tmp_path_factory):
    """What a build of the rules as they now stand puts in a new folder."""

    def build_anew():
        folder = tmp_path_factory.mktemp("fresh")
        command("build", "--rules", marsh, "--out", folder)
        return contents(folder)

    return build_anew


def add(out, *paths):
    for path in paths:
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_text("mine")
    return dict.fromkeys(paths, b"mine")


def test_a_build_drops_its_old_pages_and_keeps_every_file_that_it_did_not_write(build, fresh, marsh, out):
    build()
    mine = add(out, "assets/my-map.png", "CNAME", ".git/HEAD", "marsh/beasts/bog-drake/notes.txt")
    (marsh / "marsh/beasts/bog-drake.yaml").unlink()
    for _ in range(2):
        assert build().status == 0
        assert contents(out) == fresh() | mine
    assert not (out / "marsh/beasts/mud-drake").exists()


@pytest.mark.parametrize(
    "path", ["marsh/beasts/toad/index.html", "marsh/beasts/toad", "marsh/beasts/toad/index.html/notes.txt"]
)
def test_a_file_in_the_way_of_a_new_page_is_named_and_kept(build, marsh, out, path):
    build()
    add(out, path)
    before = contents(out)
    (marsh / "marsh/beasts/toad.yaml").write_text(TOAD)
    output = build()
    assert output.status == 1
    assert f"{path} stands where the site needs to write" in output.err
    assert contents(out) == before


def test_a_receipt_cannot_have_a_file_outside_the_site_deleted(build, out, tmp_path):
    build()
    add(tmp_path, "elsewhere/thesis.txt")
    (out / "linked").symlink_to(tmp_path / "elsewhere")
    (out / RECEIPT).write_text(
        (out / RECEIPT).read_text().replace("[", '["../elsewhere/thesis.txt", "linked/thesis.txt",', 1)
    )
    assert build().status == 0
    assert (tmp_path / "elsewhere/thesis.txt").exists()


def test_a_folder_that_version_1_built_is_rebuilt_in_the_same_way(build, fresh, marsh, out):
    build()
    for newer in (out / "data", *out.glob("*/edit")):  # That version had none of these.
        shutil.rmtree(newer)
    (out / "assets/runtime/editor.json").unlink()
    (out / RECEIPT).write_text("".join(f"{path.name}\n" for path in sorted(out.glob("[!.]*"))))
    mine = add(out, "assets/my-map.png")
    (marsh / "marsh/beasts/bog-drake.yaml").unlink()
    assert build().status == 0
    assert contents(out) == fresh() | mine


def test_a_build_whose_files_cannot_be_told_apart_is_left_alone(build, out):
    build()
    (out / RECEIPT).write_text("assets\n")
    (out / PACK).write_bytes((out / PACK).read_bytes()[:500])
    before = contents(out)
    assert "list of files is damaged" in build().err
    assert contents(out) == before


def test_a_folder_that_no_build_wrote_is_refused(build, out):
    mine = add(out, "thesis.txt")
    output = build()
    assert output.status == 1
    assert "holds thesis.txt, which no earlier build put there" in output.err
    assert contents(out) == mine


def test_a_file_is_refused_as_the_folder(build, out):
    out.write_text("notes")
    assert "is a file, not a folder" in build().err
    assert out.read_text() == "notes"


def test_builds_that_start_together_take_turns(start, fresh, out):
    # Each dawdles with its files staged, so that without turns the other would meet them.
    dawdle = (
        "import time; from compendium.site.output import publishing as p; write = p._write_receipt\n"
        "p._write_receipt = lambda *args: (time.sleep(0.3), write(*args))\n"
    )
    assert [each.wait() for each in [start(dawdle), start(dawdle)]] == [0, 0]
    assert contents(out) == fresh()


def test_a_build_that_is_killed_before_it_publishes_leaves_the_old_site_and_no_process(
    build, start, marsh, out
):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/toad.yaml").write_text(TOAD)
    killed = start(KILL_BEFORE_PUBLISHING, stdout=subprocess.PIPE)
    killed.communicate(timeout=120)  # Its output ends only once no process of the build's is left.
    assert killed.returncode == 9
    assert contents(out) == before


def test_a_build_that_is_killed_as_it_publishes_is_mended_by_the_next(build, start, fresh, marsh, out):
    build()
    (marsh / "marsh/beasts/toad.yaml").write_text(TOAD)
    assert start(KILL_AFTER_MOVING_A_FOLDER).wait() == 9
    assert (out / "marsh/beasts/toad/index.html").exists()
    (marsh / "marsh/beasts/toad.yaml").unlink()
    assert build().status == 0
    assert contents(out) == fresh()


def test_a_full_disk_leaves_the_old_site(build, marsh, out, monkeypatch):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/toad.yaml").write_text(TOAD)
    write = Path.write_bytes

    def fill_up(path, content):
        if path.name == publishing.WORKER:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space left" in build().err
    assert contents(out) == before


def test_the_folder_itself_stays_as_a_shell_or_a_mount_needs(command, marsh, out, monkeypatch):
    (out / "lost+found").mkdir(parents=True)
    out.chmod(0o2750)
    monkeypatch.chdir(out)
    before, parent_changed = out.stat(), out.parent.stat().st_mtime_ns
    for _ in range(2):
        assert command("build", "--rules", marsh, "--out", ".").status == 0
        assert Path("index.html").is_file()
    assert (out.stat().st_ino, out.stat().st_mode) == (before.st_ino, before.st_mode)
    assert out.parent.stat().st_mtime_ns == parent_changed


def test_a_rebuild_does_not_touch_a_file_that_is_the_same(build, marsh, out):
    build()
    page = out / "marsh/rules/wading/index.html"
    before = page.stat()
    (marsh / "marsh/beasts/newt.yaml").write_text("name: Newt\nsize: large\n")
    build()
    assert (page.stat().st_ino, page.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_build_from_among_the_rules_writes_beside_them(command, marsh, out, monkeypatch):
    before = contents(marsh)
    monkeypatch.chdir(marsh / "marsh/beasts")
    assert command("build").status == 0
    assert (out / "index.html").is_file() and contents(marsh) == before


@pytest.mark.parametrize("place", ["rules/site", "schemas/site", "site_templates/assets/site", "link/site"])
def test_a_folder_among_the_sources_is_refused(command, marsh, tmp_path, place):
    (tmp_path / "link").symlink_to(marsh / "marsh")
    output = command("build", "--rules", marsh, "--out", tmp_path / place)
    assert output.status == 1 and "lies among the rules" in output.err
    assert not (tmp_path / place).exists()
