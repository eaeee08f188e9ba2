"""Markup goes into every text field of every game, past the checker, and none of it may come alive."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from built_pages import contents, html_of
from compendium import load
from compendium.engine.registry import needs_of
from compendium.loading.folders import PACKAGED, Folders
from compendium.model.entries import Entry
from compendium.site.build import build_site
from compendium.site.generate import generate
from compendium.site.project import as_markdown
from fifth_game import write_fifth_game
from places import FROZEN

LINE = (
    """ "'></title></script></textarea><img class=live src=x onerror=alert(1)> {{ 7*191 }} {: .live } &lt;"""
)
PROSE = (
    f"{LINE}\n\n<div class=live>\n\n```{{.live}}\nfence\n```\n\n~~~\n\n[a](javascript:alert(1)) ![b](https://example.org/live)\n"
    '[c](https://example.org/"class="live "d") <a href="~/x" class=live> {% raw %}\n\n---\ntitle: live\n---\n\n'
    "| <i class=live> |\n|---|\n| <svg class=live onload=alert(1)> |\n"
)
# These hold one of a few forms, which the loader or the engine insists on, or are found by placeholders.
READ_BY_CODE = {"run", "folders", "constants", "duration", "awards", "guard", "as", "without"}
FIND_LIVE = """(pages) => {
  const found = [];
  for (const [address, html] of Object.entries(pages)) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const live = page.querySelector('.live, [onerror], [onload], [href^="javascript" i], [src*=live], pre:not(.sample)');
    if (live || html.includes("1337 {:") || !page.querySelector("main h1")) found.push([address, live?.outerHTML]);
  }
  return found;
}"""


def add_markup(record, followed):
    """`followed` are the options that the engine knows by name."""
    aliases = list(record.get("aliases", []))
    for path, text, _ in [*record.marked("line"), *record.marked("prose")]:
        is_prose = record.source.marks[path]["x-type"] == "prose"
        is_followed = path[0] == "options" and text in followed
        if is_prose or not (READ_BY_CODE.intersection(path) or is_followed):
            record.value_at(path[:-1])[path[-1]] = text + (PROSE if is_prose else LINE)
    record.name += LINE
    if isinstance(record, Entry):
        # Found by either name, so that references hold and examples run.
        record.fields["aliases"] = [*record.get("aliases", []), *aliases, record.name]
        record.fields["former_names"] = [f"Old {record.name}"]
    else:
        record.short_name += LINE
        record._by_other_name = None


@pytest.fixture(scope="module")
def marked_up():
    compendium = load(FROZEN)
    followed = {option for game in compendium.rulesets for need in needs_of(game) for option in need.readings}
    for record in (*compendium.entries, *compendium.rulesets.values()):
        add_markup(record, followed)
    return compendium


@pytest.fixture(scope="module")
def folder(marked_up, tmp_path_factory):
    out = tmp_path_factory.mktemp("inert") / "site"
    build_site(marked_up, Folders(FROZEN), out)
    return out


@pytest.fixture
def page(new_page, serve, folder):
    page = new_page(base_url=serve(folder))
    page.add_init_script("window.alert = () => { throw new Error('markup ran'); }")
    return page


def test_no_page_holds_live_markup(page, folder):
    page.goto("")
    assert page.evaluate(FIND_LIVE, html_of(folder)) == []


def test_it_shows_as_typed_in_titles_previews_tables_trees_and_search_hits(page):
    typed = LINE.strip()
    page.goto("tg/spells/dins-fire/")
    assert typed in page.title()
    expect(page.locator("#examples")).to_contain_text(typed)
    page.locator(".stats a").first.hover()
    expect(page.locator("#preview .preview-title")).to_contain_text(typed)
    expect(page.locator(".live")).to_have_count(0)
    places = {
        "tg/weapons/?sort=name": ".index th > a",
        "tg/trees/techniques/": ".node b",
        "search/?q=bow": "[data-result]",
    }
    for address, place in places.items():
        page.goto(address)
        expect(page.locator(place).first).to_contain_text(typed)
        expect(page.locator(".live")).to_have_count(0)


def test_a_long_word_does_not_widen_a_phones_page(new_page, serve, tmp_path):
    rules, word = write_fifth_game(tmp_path), "W" * 79
    fields = f"summary: {word}\nsize: small\ncall: {word}\naliases: A{word}\nrequires: Newt\nuses: Wading\ntext: {word}\n"
    (rules / f"marsh/beasts/{word.lower()}.yaml").write_text(f"name: {word}\n{fields}")
    build_site(load(rules), Folders(rules), tmp_path / "site")
    phone = new_page(base_url=serve(tmp_path / "site"), viewport={"width": 360, "height": 740})
    for address in ("", "beasts/", f"beasts/{word.lower()}/", "beasts/newt/", "trees/beasts/", "book/"):
        phone.goto(f"marsh/{address}")
        assert phone.evaluate("document.documentElement.scrollWidth") == 360, address


def test_markdown_finds_nothing_in_it_to_act_on(marked_up, folder, tmp_path):
    """`build` skips Markdown. A builder that is given the pages as a project does not, and must come to the same pages."""
    generated = dict(generate(marked_up, Folders(FROZEN)))
    sample = ["index.md", "tg/index.md", "tg/spells/index.md", "tg/spells/dins-fire/index.md"]
    for path in sample:
        (tmp_path / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / path).write_text(as_markdown(generated[path.replace(".md", ".html")]), "utf-8")
    templates = PACKAGED / "site_templates"
    (tmp_path / "mkdocs.yml").write_text(
        f"INHERIT: {templates}/mkdocs.yml\ntheme:\n  custom_dir: {templates}/theme\n"
    )
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=tmp_path, check=True)
    written = contents(tmp_path / "site")
    for path in (path.replace(".md", ".html") for path in sample):
        assert written[path].decode() == (folder / path).read_text("utf-8")
