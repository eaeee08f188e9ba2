import pytest

from built_pages import addresses, section, words
from compendium.checks.names import BESIDE_GAMES, BESIDE_KINDS
from fifth_game import write_fifth_game


@pytest.fixture
def build(command, tmp_path):
    def run(rules):
        output = command("build", "--rules", rules, "--out", tmp_path / "site")
        assert output.status == 0, output.err
        return lambda address: (tmp_path / "site" / address / "index.html").read_text("utf-8")

    return run


def write_template(rules, name, text):
    file = rules.parent / "site_templates" / "pages" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def test_a_fifth_game_with_a_new_kind_gets_its_pages_and_links_from_yaml_and_a_schema(build, small):
    page = build(write_fifth_game(small.rules.parent))
    drake = page("marsh/beasts/bog-drake")
    assert "Size Large Bite 1 1/2 hearts Hunts Newt Grows from Newt It bites for 1 1/2 hearts." in words(
        drake
    )
    assert "Mud hides the Newt" in words(section(drake, "rules-used"))
    assert "../../../marsh/rules/wading/" in addresses(section(page("marsh/beasts/newt"), "mentions"))
    assert "Name Size Bite Bog Drake Large 1 1/2 hearts Newt Small 1/4 heart" in words(page("marsh/beasts"))
    assert "Start here Newt Bog Drake" in words(page("marsh/trees/beasts"))
    assert "Wading Mud hides the Newt" in words(page("marsh/gm-screen"))
    assert "By the marsh folk." in words(page("marsh"))
    assert "./marsh/" in addresses(page(""))


def test_a_kind_may_have_a_template_of_its_own(build, marsh):
    own = '{% extends "entry.html" %}{% block more %}<p>Listen for: {{ entry.get("call", "silence") }}</p>{% endblock %}'
    write_template(marsh, "kinds/marsh/beasts.html", own)
    page = build(marsh)
    assert "Listen for: peep" in page("marsh/beasts/newt")
    assert "Listen for" not in page("marsh/rules/wading")


def test_a_kinds_own_body_shows_wherever_its_entries_do(build, marsh):
    write_template(marsh, "bodies/rules.html", "<p>The rule of {{ entry.name }}</p>")
    page = build(marsh)
    assert all(
        "The rule of Wading" in page(each)
        for each in ("marsh/rules/wading", "marsh/beasts/bog-drake", "marsh/book")
    )


@pytest.mark.parametrize("slip", ["{{ no_such_thing }}", "{% if %}"])
def test_a_slip_in_a_template_is_reported_at_its_line(command, marsh, tmp_path, slip):
    write_template(marsh, "kinds/beasts.html", f"<h1>Beast</h1>\n{slip}")
    output = command("build", "--rules", marsh, "--out", tmp_path / "site")
    assert output.status == 1
    assert "beasts.html:2: this template cannot be used." in output.err


def test_a_former_name_redirects_to_the_entry(build, marsh):
    assert 'content="0; url=../bog-drake/"' in build(marsh)("marsh/beasts/mud-drake")


def test_a_game_cannot_take_the_address_of_a_tool(command, marsh):
    (marsh / "search" / "rules").mkdir(parents=True)
    (marsh / "search" / "ruleset.yaml").write_text("title: Search Party\n")
    (marsh / "search" / "rules" / "looking.yaml").write_text("name: Looking\ntext: Look.\n")
    output = command("check", "--rules", marsh)
    assert output.status == 1
    assert "the site has pages of its own at search/." in output.out


def test_check_knows_every_address_that_the_site_keeps_for_itself(built, compendium, tg):
    top, within = (
        {path.name for path in folder.iterdir() if path.is_dir()} for folder in (built, built / "tg")
    )
    assert top - set(compendium.rulesets) == set(BESIDE_GAMES.split()) - {"house"}
    assert within - set(tg.kinds) == set(BESIDE_KINDS.split())


def test_the_repositorys_address_is_one_setting(build, marsh):
    (marsh.parent / "mkdocs.yml").write_text("repo_url: https://github.com/marsh/tales/\n")
    page = build(marsh)
    assert 'data-repository="https://github.com/marsh/tales"' in page("marsh/edit")
