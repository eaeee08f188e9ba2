"""What the editor's page calls, run in CPython."""

import json

import pytest

from compendium.checks import check_rules
from compendium.editing import desk, forms
from compendium.editing.reach import changed_facts, reached
from compendium.loading.describing.schemas import Schemas
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.site.tools.editor import form_schemas, rules_file, untraced
from places import FROZEN, SHIPPED


def begin(folders, game):
    given = untraced(check_rules(folders, game).compendium.rulesets[game], folders)
    data = json.loads("".join(rules_file(given)))
    desk.begin(None, data)
    return {key: file["text"] for key, file in data["files"].items()}


def edited(texts, key, **changes):
    return desk.written(None, key, texts[key], desk.fields(None, key, texts[key]) | changes)


def verdict(drafts):
    found = desk.check(None, drafts)
    while found["left"] != 0:
        found = desk.go_on(None)
    return found


@pytest.mark.shipped
def test_any_shipped_file_comes_back_the_same_from_its_form():
    folders = Folders(SHIPPED)
    for game in check_rules(folders, checks=()).compendium.rulesets.values():
        schemas = dict(form_schemas(game, Schemas(folders)))
        for record in (game, *game.entries):
            text, schema = record.source.text, schemas[getattr(record, "folder", "ruleset")]
            assert (
                forms.written(text, json.loads(json.dumps(forms.form_fields(text, schema))), schema) == text
            )


def test_a_change_to_one_field_of_any_entry_leaves_every_other_byte(compendium):
    for game in compendium.rulesets.values():
        schemas = dict(form_schemas(game, Schemas(Folders(FROZEN))))
        for entry in game.entries:
            text, schema = (FROZEN / f"{entry.id}.yaml").read_bytes().decode(), schemas[entry.folder]
            written = forms.written(text, forms.form_fields(text, schema) | {"name": "Zed"}, schema)
            name = next(line for line in text.split("\n") if line.startswith("name: "))
            assert written == text.replace(f"\n{name}\n", "\nname: Zed\n")


def test_an_edit_to_a_paragraph_rewraps_only_its_own_line(tg):
    schema, lines = tg.kinds["rules"].schema, ["One two three,", "four five six,", "seven eight nine."]
    text = "name: Count\n# Why so?\ntext: |\n" + "".join(f"  {line}\n" for line in lines)
    assert forms.form_fields(text, schema)["text"] == " ".join(lines)
    written = forms.written(text, {"name": "Count", "text": " ".join(lines).replace("five", "5")}, schema)
    assert written == text.replace("five", "5")


@pytest.mark.parametrize(
    "typed", ["No", "010", "a: b # c", "[[Parry]] first", "{xp} XP", "- a", "*a*", 'a "b"', "😀"]
)
def test_what_is_typed_in_a_form_is_read_back_as_that_text(tg, typed):
    fields = {"name": typed, "keywords": [typed], "text": typed, "examples": [{"title": typed}]}
    schema = tg.kinds["techniques"].schema
    assert forms.form_fields(forms.written("name:\n", fields, schema), schema) == fields


def test_a_renamed_entry_keeps_its_former_name_and_gets_a_new_file():
    texts = begin(Folders(FROZEN), "epic")
    text = edited(texts, "races/kokiri", name="Forest Child")
    assert text == texts["races/kokiri"].replace("name: Kokiri", "name: Forest Child\nformer_names: Kokiri")
    found = verdict({"races/kokiri": text})
    assert (found["files"]["races/kokiri"]["file"], found["problems"]) == (
        "rules/epic/races/forest-child.yaml",
        [],
    )
    assert desk.as_house(None)["changes"] == {"entries": {"races/kokiri": {"aliases": ["Forest Child"]}}}
    with pytest.raises(InputError, match="past the editor's limit"):
        desk.check(None, {"races/kokiri": "#" * (desk.MOST_CHARACTERS + 1)})


def test_on_a_houses_site_the_download_is_that_houses_own_file_with_its_comments(small, tmp_path):
    house = tmp_path / "friday"
    (house / "weapons").mkdir(parents=True)
    (house / "house.yaml").write_text("title: Friday table\nextends: tg\n")
    (house / "weapons/sword.yaml").write_text("# We like swords.\ndamage: 3/4\n")
    folders = Folders(small.rules, house=house)
    texts = begin(folders, "tg")
    assert verdict({"weapons/sword": edited(texts, "weapons/sword", range="2")})["problems"] == []
    files = desk.as_house(None)["files"]
    assert files == {"weapons/sword.yaml": "# We like swords.\ndamage: 3/4\nrange: 2\n"}
    (house / "weapons/sword.yaml").write_text(files["weapons/sword.yaml"])
    assert check_rules(folders).compendium.housed.find("Sword")["range"] == 2


def test_a_new_monster_reaches_other_examples_only_by_what_its_attacks_hold(small):
    body = "hearts: 1\nmass: 2\nmovement: 4\ndefense: 2k2\nattacks: [{name: Nip, pool: 3k3}]\n"
    small.write("monsters/pest", "name: Pest\n" + body)
    swing = "{title: A swing, run: attack, given: {weapon: Sword, attack: [6], defense: [1]}, expect: {successes: 1}}"
    small.write("rules/swinging", f"name: Swinging\ntext: Swing.\nexamples: [{swing}]\n")
    given = untraced(small.check().compendium.rulesets["tg"], Folders(small.rules))
    data = json.loads("".join(rules_file(given)))

    def is_reached(**attack):
        new = Entry("tg/monsters/gnat", "monster", {"name": "Gnat", "attacks": [{"name": "Sting", **attack}]})
        return "rules/swinging" in reached(changed_facts(None, new), data["readers"], list(data["files"]))

    assert (is_reached(), is_reached(guard="passive")) == (False, True)
