"""The rendered export, which the site publishes for other programs."""

import gzip
import json
import re
from urllib.parse import unquote

import pytest
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt

from places import ROOT
from small_game import technique

SCHEMA = json.loads((ROOT / "schemas/common/rendered.json").read_bytes())


def texts(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] if isinstance(value, str) else [text for each in inner for text in texts(each)]


def named(data, name):
    return next(entry for entry in data["entries"] if entry["name"] == name)


@pytest.fixture(scope="module")
def published(built, compendium):
    return {id: json.loads((built / f"data/{id}.json").read_bytes()) for id in compendium.rulesets}


def test_each_games_file_fits_the_schema_that_is_published_beside_it(built, published):
    schema = json.loads((built / "data/rendered.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    for id, data in published.items():
        Draft202012Validator(schema).validate(data)
        assert list(data["rulesets"]) == [id]
    assert not Draft202012Validator(schema).is_valid(data | {"entries": [{"name": "No id"}]})


def test_the_command_prints_what_the_site_publishes(command, published):
    entries = command("export", "--rendered").json["entries"]
    assert entries == [entry for data in published.values() for entry in data["entries"]]


def test_no_placeholder_or_bracketed_link_is_left(published):
    assert [text for text in texts(published) if "{" in text or "[[" in text] == []


def test_every_link_leads_to_a_page_from_the_sites_root(built, published):
    addresses = {each for text in texts(published) for each in re.findall(r"\]\((?!https:)(.*?)\)", text)}
    assert addresses and [each for each in addresses if not (built / each / "index.html").is_file()] == []


def test_the_data_files_are_not_stored_offline(built):
    table = json.JSONDecoder().raw_decode(
        gzip.decompress((built / "offline.pack").read_bytes()).decode("latin1")
    )
    paths = [path for path, _ in table[0]]
    assert "index.html" in paths and not [path for path in paths if path.startswith("data/")]


FEINT = """\
name: Feint
group: Melee
type: passive
xp: 3
modifiers: [{to: attack pool, add: +1k1, as: bonus}]
text: |
  Gain {bonus} for {xp} XP, as with [[Parry|a *quick* <b>parry]] or an [[Épée]]. See [[Gills]].
examples:
  - title: At {xp} XP
    story: A [[Zora]] pays {xp} XP for {technique}.
    run: technique-cost
    expect: {xp: 3}
"""


def test_a_new_entry_comes_as_markdown_with_its_mechanics_in_words(small, command):
    small.write("techniques/feint", FEINT)
    small.write("techniques/épée", technique("Épée"))
    small.edit("races/zora", "mass:", "traits: [{name: Gills, text: You breathe water.}]\nmass:")
    feint = named(command("export", "--rendered", "--rules", small.rules).json, "Feint")
    assert unquote(MarkdownIt().renderInline(feint["text"])) == (
        'Gain +1k1 for 3 XP, as with <a href="tg/techniques/parry/">a *quick* &lt;b&gt;parry</a> '
        'or an <a href="tg/techniques/épée/">Épée</a>. See <a href="tg/races/zora/#races.zora.gills">Gills</a>.'
    )
    (example,), (sentence,) = feint["examples"], feint["mechanics"]
    assert (example["title"], example["story"]) == (
        "At 3 XP",
        "A [Zora](tg/races/zora/) pays 3 XP for Feint.",
    )
    assert "+1k1" in sentence["text"] and feint["modifiers"][0]["add"] == "+1k1"


def test_an_options_prose_shows_the_numbers_under_that_option(small, command):
    small.write(
        "rulings/cheap-parry",
        """\
        name: Cheap Parry
        about: Parry
        status: open
        problem: A gap.
        why: It must be.
        options:
          - {name: usual, text: As printed.}
          - {name: dear, text: Dearer., changes: [{entry: Parry, xp: 5, text: "It costs {xp} XP."}]}
        examples:
          - {title: Dear, run: technique-cost, readings: {Cheap Parry: dear}, given: {technique: Parry}, expect: {xp: 5}}
        """,
    )
    ruling = named(command("export", "--rendered", "--rules", small.rules).json, "Cheap Parry")
    assert ruling["options"][1]["changes"][0]["text"] == "It costs 5 XP."


def test_a_house_is_rendered_with_its_own_numbers(command, tmp_path):
    (tmp_path / "weapons").mkdir()
    (tmp_path / "weapons/sword.yaml").write_text("damage: 3/4\n")
    (tmp_path / "house.yaml").write_text(
        "title: Ours\nextends: tg\nreadings: {Multiply Before Reducing: reduce first}\nremove: [Rubble Spray, Volley]\n"
    )
    data = command("export", "--rendered", "--house", tmp_path).json
    Draft202012Validator(SCHEMA).validate(data)
    assert "3/4 heart" in named(data, "Sword")["summary"]
    assert [text for text in texts(data) if "{" in text or "[[" in text] == []
