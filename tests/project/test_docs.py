"""The commands, YAML and Python in the docs run, in a scratch checkout and in the order of their page."""

import doctest
import re
import shlex

import pytest
from markdown_it import MarkdownIt

from compendium.engine import registry
from compendium.model.rulesets import Ruleset
from places import ROOT
from scratch_git import git, start_repository

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    """Each fenced block's language and text, and the file that it is to be saved as, if any."""
    before = ""
    for token in MarkdownIt().parse(page.read_text("utf-8")):
        if token.type == "fence":
            named = re.match(r"# (\S+\.yaml)\n", token.content) or re.search(r"`(\S+\.json)`:$", before)
            yield token.info, token.content, named and named[1]
        before = token.content or before


def shows(expected, output):
    pattern = ".*".join(map(re.escape, re.split(r"\n?…\n?", expected.strip())))
    return re.fullmatch(pattern, "\n".join(line.rstrip() for line in output.strip().split("\n")), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks(page))], ids=lambda page: page.name)
def test_what_a_page_shows_is_what_happens(page, rules, command, monkeypatch):
    monkeypatch.chdir(rules.parent)
    start_repository(rules.parent)
    unchecked, names = False, {}
    for language, text, file in blocks(page):
        if file:
            (rules.parent / file).parent.mkdir(parents=True, exist_ok=True)
            (rules.parent / file).write_text(text, "utf-8")
            unchecked = True
        elif language == "console":
            for line, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                program, *arguments = shlex.split(line)
                result = command(*arguments)
                assert program == "compendium" and shows(expected, result.out + result.err), (line, result)
                assert (result.status != 0) == ("error" in expected), (line, result)
                unchecked = unchecked and arguments[0] not in ("check", "diff")
        elif language == "sh" and text.startswith("git -C public"):
            git(rules.parent, "init", "--bare", "published")
            for line in text.splitlines():
                git(rules.parent, *shlex.split(re.sub(r"https://\S+", "../published", line))[1:])
            git(rules.parent / "published", "cat-file", "-e", "main:house/index.html")
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            assert language != "yaml", f"Give this sample a path, so that it is run:\n{text}"
    if unchecked:
        result = command("check")
        assert result.status == 0, result.out


def test_the_sample_procedure_runs(monkeypatch):
    monkeypatch.setattr(registry, "_PROCEDURES", {})
    exec(
        next(text for language, text, _ in blocks(ROOT / "docs/architecture.md") if language == "python"), {}
    )
    run = registry.find_procedure("picori", "luck").run(Ruleset("picori", {}), {"bonus": "2", "dice": "3,4"})
    assert run.results == {"total": 9}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_the_docs_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_problem_code_in_the_docs_is_one_that_the_code_gives():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("generator/**/*.py"))
    table = (ROOT / "docs/checks.md").read_text("utf-8").split("| what | codes |")[1].split("\n\n")[0]
    for code in re.findall(r"`([\w-]+)`", table):
        assert f'"{code}"' in source or f'f"{code.partition("-")[0]}-{{' in source, code
