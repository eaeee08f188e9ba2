import pytest
import yaml
from jsonschema import Draft202012Validator

from compendium.loading.writing.templates import starter


def test_a_new_technique_passes_once_it_has_its_own_words_and_is_never_overwritten(small, command):
    name = "techniques/links-jump-strike"
    assert command("new", "TG/Techniques", "Link’s Jump: Strike", "--rules", small.rules).status == 0
    assert small.problem().code == "stand-in"
    small.edit(name, "own words.", "own words. Leap at a foe.")
    assert small.problem().code == "stand-in"
    small.edit(name, "Write this in your own words. ", "")
    assert small.problems() == []
    assert small.check().compendium[f"tg/{name}"].name == "Link's Jump: Strike"
    assert command("new", "tg/techniques", "links jump strike", "--rules", small.rules).status == 1
    assert "Leap at a foe." in small.path(name).read_text("utf-8")


@pytest.mark.parametrize("name", ["Brand New", "Null", "1000"])
def test_an_editor_finds_no_fault_in_any_kinds_template(compendium, name):
    for kind in (kind for game in compendium.rulesets.values() for kind in game.kinds.values()):
        fields = yaml.safe_load(starter(kind, name))
        assert [error.message for error in Draft202012Validator(kind.schema).iter_errors(fields)] == []


def test_every_kinds_template_lacks_only_what_its_writer_must_fill_in(rules, command, compendium):
    for game in compendium.rulesets.values():
        # A fourth Virtue or Attribute rightly fails the starting spreads.
        for folder in set(game.kinds) - {"virtues", "attributes"}:
            assert command("new", f"{game.id}/{folder}", "Brand New", "--rules", rules).status == 0
    problems = command("check", "--json", "--rules", rules).json["problems"]
    assert {(p["file"].rpartition("/")[2], p["code"]) for p in problems} == {("brand-new.yaml", "stand-in")}


@pytest.mark.parametrize(
    "arguments",
    [["tg/technique", "Feint"], ["../..", "Feint"], ["tg/techniques", "../?"], ["tg/techniques", "Aux."]],
)
def test_new_refuses_a_bad_folder_or_name(small, command, arguments):
    before = sorted(small.rules.parent.rglob("*"))
    assert command("new", *arguments, "--rules", small.rules).status == 1
    assert sorted(small.rules.parent.rglob("*")) == before


def test_new_leaves_no_file_when_there_is_no_room_for_it(small, command):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        result = command("new", "tg/techniques", "Feint", "--rules", small.rules)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not small.path("techniques/feint").exists()
    assert result.status == 1 and "feint.yaml could not be written" in result.err
