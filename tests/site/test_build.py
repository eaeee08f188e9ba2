import os
import shutil
import subprocess
import sys

import pytest

from built_pages import contents
from compendium import load
from compendium.loading.folders import PACKAGED, Folders
from compendium.model.problems import InputError
from compendium.site.generate import generate
from compendium.site.offline import PACK, WORKER, pack
from compendium.site.project import write_project
from compendium.site.reading import indexes
from places import FROZEN

BROKEN_NEWT = "name: Newt\nsize: vast\n"


@pytest.fixture
def mkdocs(marsh):
    """Runs `mkdocs build` as in a checkout."""
    for name in ("site_templates", "generator"):
        shutil.copytree(PACKAGED / name, marsh.parent / name)
    shutil.copy(PACKAGED / "mkdocs.yml", marsh.parent)
    return lambda: subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict"],
        cwd=marsh.parent,
        capture_output=True,
        text=True,
    )


def test_the_same_rules_give_the_same_bytes_in_another_process(built, out):
    subprocess.run(
        [sys.executable, "-m", "compendium", "build", "--rules", FROZEN, "--out", out],
        env={**os.environ, "PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "86400"},
        check=True,
    )
    ours, theirs = contents(built), contents(out)
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_mkdocs_builds_the_same_site_and_deletes_nothing_else(mkdocs, build, out):
    build()
    (out / "assets/my-map.png").write_text("mine")
    before = contents(out)
    (out / "index.html").unlink()
    done = mkdocs()
    assert done.returncode == 0, done.stderr
    assert contents(out) == before


def test_mkdocs_refuses_rules_with_an_error_and_keeps_the_old_site(mkdocs, build, marsh, out):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/newt.yaml").write_text(BROKEN_NEWT)
    done = mkdocs()
    assert done.returncode == 1
    assert "newt.yaml:2:7: error" in done.stderr and "Traceback" not in done.stderr
    assert contents(out) == before


def test_an_error_in_the_rules_leaves_the_old_site(build, marsh, out):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/newt.yaml").write_text(BROKEN_NEWT)
    output = build()
    assert output.status == 1
    assert "newt.yaml:2:7: error" in output.err
    assert contents(out) == before


def test_a_site_is_the_same_however_few_views_are_kept(build, out, monkeypatch):
    build()
    before = contents(out)
    monkeypatch.setattr("compendium.site.making.views._MOST_KEPT", 1)
    assert build().status == 0
    assert contents(out) == before


def test_progress_shows_only_on_a_terminal(build, monkeypatch):
    assert build().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rWriting page 2 " in build().err


def test_zensical_builds_the_generated_pages_to_the_same_content(marsh, build, out, tmp_path):
    build()
    write_project(tmp_path / "project", marsh)
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path / "project", check=True)
    pack(tmp_path / "project/site")
    ours, theirs = contents(out), contents(tmp_path / "project/site")
    assert all(name.startswith(".") for name in ours.keys() - theirs.keys())
    for name in (name for name in ours if name.endswith("index.html")):
        assert (
            theirs[name].split(b"</header>")[1].split(b"<footer")[0]
            == ours[name].split(b"</header>")[1].split(b"<footer")[0]
        )
    assert b"<title>Newt &#183; Marsh" in theirs["marsh/beasts/newt/index.html"]
    assert f'"size": {len(theirs[PACK])},'.encode() in theirs[WORKER]


def test_two_pages_cannot_have_one_address(marsh):
    with pytest.raises(InputError, match="Two pages want the address"):
        list(generate(load(marsh), Folders(marsh), (indexes, indexes)))
