import os
import shutil
import subprocess
import sys

import pytest

from built_pages import contents
from compendium.loading.folders import PACKAGED
from compendium.site.project import write_project
from compendium.site.publishing import RECEIPT

BUILD = "import sys; from compendium.cli import main; sys.exit(main())"
# The process ends with no chance to tidy up, once MkDocs has written every page.
KILLED_BUILD = (
    "import os; from compendium.site import offline; offline.pack = lambda _: os._exit(9); " + BUILD
)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(command, marsh, out):
    return lambda: command("build", "--rules", marsh, "--out", out)


def test_mkdocs_builds_the_same_bytes_in_another_process(built, rules, out):
    """MkDocs itself passes each page through Markdown, which `build` skips."""
    for name in ("site_templates", "generator", "schemas"):
        shutil.copytree(PACKAGED / name, rules.parent / name)
    shutil.copy(PACKAGED / "mkdocs.yml", rules.parent)
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", out],
        cwd=rules.parent,
        env={**os.environ, "PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "86400"},
        check=True,
    )
    ours, theirs = contents(built), contents(out)
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_mkdocs_refuses_rules_with_an_error_and_keeps_the_old_site(build, marsh, out):
    build()
    before = contents(out)
    for name in ("site_templates", "generator", "schemas/common"):
        shutil.copytree(PACKAGED / name, marsh.parent / name)
    shutil.copy(PACKAGED / "mkdocs.yml", marsh.parent)
    (marsh / "marsh/beasts/newt.yaml").write_text("name: Newt\nsize: vast\n")
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=marsh.parent, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "newt.yaml:2:7: error" in done.stderr and "Traceback" not in done.stderr
    assert contents(out) == before


def test_an_error_in_the_rules_leaves_the_old_site(build, marsh, out):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/newt.yaml").write_text("name: Newt\nsize: vast\n")
    output = build()
    assert output.status == 1
    assert "newt.yaml:2:7: error" in output.err
    assert contents(out) == before


def test_a_killed_build_leaves_the_old_site_and_the_next_tidies_up(build, marsh, out):
    build()
    before = contents(out)
    (marsh / "marsh/beasts/toad.yaml").write_text("name: Toad\nsize: small\n")
    assert (
        subprocess.run(
            [sys.executable, "-c", KILLED_BUILD, "build", "--rules", marsh, "--out", out]
        ).returncode
        == 9
    )
    assert contents(out) == before
    assert build().status == 0
    assert sorted(path.name for path in out.parent.iterdir()) == ["rules", "schemas", "site"]


def test_a_build_drops_old_pages_and_keeps_hidden_files(build, marsh, out):
    build()
    (out / ".git").mkdir()
    (out / ".git" / "HEAD").write_text("pages")
    (marsh / "marsh/beasts/bog-drake.yaml").unlink()
    assert build().status == 0
    assert not (out / "marsh/beasts/bog-drake").exists()
    assert (out / ".git" / "HEAD").read_text() == "pages"


@pytest.mark.parametrize("built_before", [False, True])
def test_a_folder_with_someone_elses_file_is_refused(build, out, built_before):
    build() if built_before else out.mkdir()
    (out / "thesis.txt").write_text("years of work")
    before = contents(out)
    output = build()
    assert output.status == 1
    assert "holds thesis.txt, which no earlier build put there" in output.err
    assert contents(out) == before
    assert (RECEIPT in before) == built_before


def test_a_file_is_refused_as_the_folder(build, out):
    out.write_text("notes")
    assert "is a file, not a folder" in build().err
    assert out.read_text() == "notes"


def test_progress_shows_only_on_a_terminal(build, monkeypatch):
    assert build().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rWriting page 2 of " in build().err


def test_zensical_builds_the_generated_pages_to_the_same_content(marsh, build, out, tmp_path):
    build()
    write_project(tmp_path / "project", marsh)
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path / "project", check=True)
    ours, theirs = contents(out), contents(tmp_path / "project" / "site")
    assert ours.keys() - theirs.keys() == {RECEIPT}
    for name in (name for name in ours if name.endswith("index.html")):
        assert (
            theirs[name].split(b"</header>")[1].split(b"<footer")[0]
            == ours[name].split(b"</header>")[1].split(b"<footer")[0]
        )
    assert b"<title>Newt &#183; Marsh" in theirs["marsh/beasts/newt/index.html"]
