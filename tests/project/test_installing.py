"""The package, installed as users install it, builds the site in an empty folder outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
import venv

import pytest

from places import ROOT, SHIPPED
from scratch_git import start_repository

PARTS = (
    "generator",
    "rules",
    "schemas",
    "site_templates",
    "pyproject.toml",
    "mkdocs.yml",
    "README.md",
    "LICENSE",
    ".gitignore",
)


def run(*command, cwd=None):
    # A PYTHONPATH that leads to the checkout would hide what the wheel lacks.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, folder / part)
    start_repository(folder)
    return folder


@pytest.mark.shipped
def test_a_wheel_built_from_a_git_url_makes_a_houses_whole_site(source, tmp_path):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run(*pip, "--python", python, "install", "--no-deps", *tmp_path.glob("*.whl"))
    # The libraries come from this environment. A path in a .pth file brings no editable install with it.
    next(tmp_path.glob("venv/lib/*/site-packages")).joinpath("libraries.pth").write_text(
        site.getsitepackages()[0]
    )
    (empty := tmp_path / "empty").mkdir()
    run(python.with_name("compendium"), "new", "--house", "friday", cwd=empty)
    run(python.with_name("compendium"), "build", "--house", "friday", cwd=empty)
    assert str(tmp_path) in run(python, "-c", "import compendium; print(compendium.__file__)").stdout
    for entry in SHIPPED.glob("*/*/[!.]*.yaml"):
        assert (empty / "site" / entry.relative_to(SHIPPED).with_suffix("") / "index.html").is_file()
    assert sorted(path.name for path in empty.iterdir()) == ["friday", "site"]
    assert (empty / "site/house/index.html").is_file()
