"""The workflows' own commands, run in a scratch repository laid out as GitHub checks out a pull request."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from places import ROOT
from scratch_git import git, start_repository

WORKFLOWS = {path.stem: yaml.safe_load(path.read_bytes()) for path in (ROOT / ".github/workflows").iterdir()}


@pytest.fixture
def rules(small):
    return small.rules


@pytest.fixture
def pull_request(rules, tmp_path_factory):
    """Makes one edit on a branch, while main moves on, and gives a shallow clone of their merge."""

    def edit(name, old, new):
        path = rules / "tg/techniques" / name
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        git(rules, "commit", "-qam", "Edit")

    def open_with(*change):
        origin, clone = rules.parent, tmp_path_factory.mktemp("checkout")
        start_repository(origin)
        git(origin, "switch", "-c", "proposal")
        edit(*change)
        git(origin, "switch", "main")
        edit("stonefist-suplex.yaml", "xp: 6", "xp: 5")
        git(origin, "merge", "--no-ff", "proposal", "-m", "Merge")
        depth = WORKFLOWS["rules"]["jobs"]["check"]["steps"][0]["with"]["fetch-depth"]
        git(origin, "clone", f"--depth={depth}", origin.as_uri(), str(clone))
        return clone

    return open_with


def run_job(job, checkout, **variables):
    """Each step's command but the install, until one fails: the last status, the log and the summary."""
    summary, log = checkout / ".git/summary.md", ""
    summary.touch()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "RUNNER_TEMP": str(summary.parent), "GITHUB_STEP_SUMMARY": str(summary)}
    for step in job["steps"]:
        if "run" in step and step["name"] != "Install":
            own = {name: variables[name] for name in step.get("env", {})}
            shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(
                shell, cwd=checkout, env=env | own, capture_output=True, text=True, check=False
            )
            log += done.stdout + done.stderr
            if done.returncode:
                break
    return done.returncode, log, summary.read_text("utf-8")


def test_a_good_pull_request_gets_a_summary_of_its_own_change_and_a_preview(pull_request):
    checkout = pull_request("riposte.yaml", "xp: 3", "xp: 4")
    job = WORKFLOWS["rules"]["jobs"]["check"]
    status, log, summary = run_job(job, checkout)
    assert status == 0, log
    assert "Riposte: 3 XP → 4 XP" in summary and "Suplex" not in summary
    assert (checkout / job["steps"][-1]["with"]["path"] / "tg/techniques/riposte/index.html").is_file()


def test_a_bad_pull_request_fails_with_an_annotation_on_its_line(pull_request):
    checkout = pull_request("riposte.yaml", "xp: 3", "xp:3")
    line = (checkout / "rules/tg/techniques/riposte.yaml").read_text("utf-8").split("\n").index("xp:3") + 1
    status, log, summary = run_job(WORKFLOWS["rules"]["jobs"]["check"], checkout)
    assert status == 1
    assert f"::error file=rules/tg/techniques/riposte.yaml,line={line}," in log and "xp: 3" in summary


def test_publishing_builds_a_site_that_links_to_its_repository(rules):
    git(rules.parent, "init")
    job = WORKFLOWS["publish"]["jobs"]["build"]
    addresses = {"REPO_URL": "https://github.com/some/fork", "SITE_URL": "https://some.github.io/fork/"}
    status, log, _ = run_job(job, rules.parent, **addresses)
    assert status == 0, log
    page = rules.parent / job["steps"][-1]["with"]["path"] / "tg/edit/index.html"
    assert '"https://github.com/some/fork"' in page.read_text("utf-8")


@pytest.mark.parametrize("name", ["rules", "tests"])
def test_a_pull_request_needs_no_secret_and_no_right_to_write(name):
    workflow = WORKFLOWS[name]
    assert workflow["permissions"] == {"contents": "read"}
    assert not any("permissions" in job for job in workflow["jobs"].values())
    assert "secrets" not in str(workflow) and "pull_request_target" not in str(workflow)


@pytest.mark.parametrize("name", ["rules", "tests"])
def test_every_pull_request_is_checked_and_tested_whatever_it_changes(name):
    events = WORKFLOWS[name][True]  # YAML reads the key `on` as true.
    assert events == "pull_request" or events["pull_request"] is None


def test_the_tests_workflow_brings_actionlint_itself_since_runners_have_no_conda():
    commands = [step.get("run", "") for step in WORKFLOWS["tests"]["jobs"]["test"]["steps"]]
    assert any("install" in each and "actionlint" in each for each in commands[: commands.index(".ci/run")])


def test_no_pages_action_is_of_a_version_that_needs_node_20():
    text = (ROOT / ".github/workflows/publish.yml").read_text("utf-8")
    for action, first in {"configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5}.items():
        assert int(re.search(rf"actions/{action}@\w+ # v(\d+)", text)[1]) >= first
