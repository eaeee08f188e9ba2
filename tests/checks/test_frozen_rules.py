import json
import re
from collections import defaultdict
from itertools import count
from pathlib import Path

from check_jsonschema import main as check_jsonschema
from jsonschema import Draft202012Validator

from compendium.checks import check_rules
from compendium.engine.registry import procedures_of
from compendium.loading.folders import Folders
from places import FROZEN, ROOT


def test_every_procedure_has_an_example(compendium):
    for game in compendium.rulesets.values():
        shown = {example["run"] for entry in game.entries for example in entry.get("examples", [])}
        assert shown == set(procedures_of(game.id))


def test_changing_dins_fires_damage_fails_its_example(rules, command):
    path = rules / "tg/spells/dins-fire.yaml"
    path.write_text(re.sub(r"(?m)^damage: .*", "damage: 2", path.read_text("utf-8")), "utf-8")
    result = command("check", "--json", "--rules", rules)
    failed = [p for p in result.json["problems"] if p["file"].endswith("dins-fire.yaml")]
    lines = path.read_text("utf-8").split("\n")
    assert result.status == 1
    assert failed and all(p["code"] == "example-failed" and "damage:" in lines[p["line"] - 1] for p in failed)


def _expected_values(compendium):
    """For each example, the file, line, column and value of each thing that it expects."""
    for entry in compendium.entries:
        for index, example in enumerate(entry.get("examples", [])):
            yield [
                (entry.source.at(("examples", index, "expect", key)), v)
                for key, v in example["expect"].items()
            ]


def _falsify(place, value):
    path = Path(place.file)
    lines = path.read_text("utf-8").split("\n")
    before, typed = lines[place.line - 1][: place.column - 1], lines[place.line - 1][place.column - 1 :]
    if isinstance(value, bool):
        typed = re.sub(r"\w+", "no" if value else "yes", typed, count=1)
    elif value == []:
        typed = re.sub(r"\[\]|none", "[1]", typed, count=1)
    else:
        typed = re.sub(
            r"\d+|[A-Za-z]", lambda m: str(int(m[0]) + 1) if m[0].isdigit() else f"x{m[0]}", typed, count=1
        )
    lines[place.line - 1] = before + typed
    path.write_text("\n".join(lines), "utf-8")


def test_changing_any_one_expected_value_of_any_example_fails_at_its_line(rules):
    originals = {path: path.read_bytes() for path in rules.rglob("*.yaml")}
    examples = list(_expected_values(check_rules(Folders(rules)).compendium))
    assert len(examples) > 100
    # Examples do not read each other, so one run can change one value in each of them.
    for nth in count():
        changed = [values[nth] for values in examples if nth < len(values)]
        if not changed:
            break
        for place, value in changed:
            _falsify(place, value)
        found = sorted((p.file, p.line, p.code) for p in check_rules(Folders(rules)).problems)
        assert found == sorted((place.file, place.line, "example-failed") for place, _ in changed)
        for path in {Path(place.file) for place, _ in changed}:
            path.write_bytes(originals[path])


def test_the_stock_validator_accepts_cleanly_written_files():
    by_schema = defaultdict(list)
    for path in FROZEN.rglob("*.yaml"):
        game, name = path.relative_to(FROZEN).parts[:2]
        by_schema[ROOT / "schemas" / game / f"{Path(name).stem}.json"].append(str(path))
    for schema, files in by_schema.items():
        assert check_jsonschema(["--schemafile", str(schema), *files], standalone_mode=False) == 0, schema


def test_every_schema_is_valid():
    files = sorted(ROOT.glob("schemas/*/*.json"))
    assert files
    for file in files:
        Draft202012Validator.check_schema(json.loads(file.read_bytes()))


def test_every_schema_describes_each_field(compendium):
    def undescribed(schema, path):
        for name, field in schema.get("properties", {}).items():
            if not field.get("description") or not field.get("title"):
                yield f"{path}.{name}"
            yield from undescribed(field.get("items", field), f"{path}.{name}")

    for game in compendium.rulesets.values():
        for name, schema in {
            "ruleset": game.schema,
            **{k.folder: k.schema for k in game.kinds.values()},
        }.items():
            assert list(undescribed(schema, f"{game.id}/{name}")) == []


def test_a_property_that_the_engine_reads_can_be_renamed(rules):
    old = rules / "tg/properties/explosive.yaml"
    renamed = old.read_text("utf-8").replace("name: Explosive", "name: Blasting\nformer_names: Explosive")
    old.rename(old.with_name("blasting.yaml")).write_text(renamed, "utf-8")
    assert check_rules(Folders(rules)).problems == []
