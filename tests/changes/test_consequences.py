"""Real changes to the main game, and what the report says that they do in play."""

import json
import re
import shutil
from fractions import Fraction

import pytest
import yaml

from compendium.changes.comparing import compare
from compendium.changes.markdown import as_markdown
from compendium.changes.play import bouts, characters, shifts
from compendium.checks import check_rules
from compendium.engine.odds import mean, rounded
from compendium.engine.tg import opposed_odds
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from places import FROZEN, ROOT

DARGO = ROOT / "tests/characters/dargo.yaml"
MASTERY = """\
name: Sword Mastery
group: Melee
type: passive
xp: 2
requires: Melee 3
modifiers:
  - {to: increment, add: 1/4, if: {weapon: Sword}, when: flanking, as: extra}
text: |
  A flanked foe takes {extra} hearts more from your [[Sword|blade]].
"""


class Proposal:
    def __init__(self, rules, old):
        self.rules, self.old = rules, old
        shutil.copytree(FROZEN / "tg", rules / "tg")

    def path(self, name):
        return self.rules / f"tg/{name}.yaml"

    def edit(self, name, old, new):
        text = self.path(name).read_text("utf-8")
        assert old in text
        self.path(name).write_text(text.replace(old, new), "utf-8")

    def rename(self, name, old, new):
        self.edit(name, f"name: {old}\n", f"name: {new}\nformer_names: {old}\n")
        self.path(name).rename(self.path(name).with_stem(new.lower()))

    def game(self):
        return check_rules(Folders(self.rules)).compendium.rulesets["tg"]

    def report(self, **options):
        return "\n".join(as_markdown("", compare(self.old, self.game(), **options)))

    def play(self, **options):
        first = self.report(**options).split("\n## ")[0]
        assert first.startswith("## What changes in play")
        return first


@pytest.fixture
def proposal(tmp_path, tg):
    return Proposal(tmp_path / "rules", tg)


def test_a_heavier_zora_sinks_and_so_does_the_zora_hero(proposal):
    proposal.edit("races/zora", "mass: 4", "mass: 6")
    play = proposal.play()
    assert re.search("- Zora: .*Mass category: Medium → Heavy.*Sinks: no → yes; Swim: 8 → 0", play)
    assert re.search("- Nerrin: .*Swim: 8 → 0", play) and "Goron" not in play


def test_a_harder_requirement_costs_more_and_makes_a_character_illegal(proposal, command):
    proposal.edit("techniques/brawler", "Melee 3", "Melee 4")
    play = command("diff", FROZEN, "--rules", proposal.rules, "--characters", DARGO).out.split("\n## ")[1]
    # Creation stops at rank 3, and the fourth costs 4 XP.
    assert "Brawler: 2 XP → 6 XP" in play and "Bladed Fins: 4 XP → 8 XP" in play
    assert "- Dargo: no longer legal. Brawler requires Melee 4, and this character has Melee 3." in play


def test_a_race_that_is_shut_out_of_a_technique_is_named(proposal):
    proposal.edit("techniques/brawler", "Melee 3", "Melee 3, Goron")
    assert "Brawler (not Goron): 2 XP → out of reach" in proposal.play()


def test_a_weapons_average_damage_and_rank_are_given_though_its_examples_fail(proposal, command):
    proposal.edit("weapons/sword", "damage: 1/2", "damage: 3/4")
    report = command("diff", FROZEN, "--rules", proposal.rules).out
    successes = mean(opposed_odds("5k4", "5k4"))
    averages = f"{rounded(successes / 2)} → {rounded(successes * Fraction(3, 4))}"
    was, now = re.search(
        rf"Sword, attacking: Average damage: {averages} \(rank (\d+) → (\d+) of", report
    ).groups()
    assert int(now) < int(was) and "Tavin: Sword damage: 1/2 → 3/4" in report
    assert "fail the check" in report and "The steps" not in report


def test_a_harder_spell_shows_its_chance_to_cast(proposal):
    proposal.edit("spells/shield", "difficulty: 3(2)", "difficulty: 3(4)")
    # Three of five dice: at 5 in 6 each, 7500 of 7776 rolls; at 1 in 2, half of them.
    assert "Chance that it works: 96.5% → 50.0%" in proposal.play()


def test_a_modifier_is_shown_in_words_and_tried_in_the_situation_that_it_waits_for(proposal):
    proposal.edit("races/goron", "times: 1/2, if", "times: 1/4, if")
    play, changed = proposal.report().split("\n## ")
    assert "- Goron, attacked, fire damage: Average damage" in play
    assert re.search(r"- .*1/2.*fire.*\n +\+ .*1/4.*fire", changed) and "times" not in changed


def test_a_property_shows_in_the_weapons_that_have_it(proposal):
    proposal.edit(
        "properties/edged", "name: Edged\n", "name: Edged\neffects: [{condition: Prone, after: damage}]\n"
    )
    assert re.search("Sword.*, attacking: .*Prone", proposal.play())


def test_a_constant_shows_in_the_peoples_and_heroes_and_not_in_every_entry(proposal):
    proposal.edit("ruleset", "base_hearts: 2", "base_hearts: 3")
    play = proposal.play()
    assert re.search("Durrum.*: Hearts: 6 → 7", play) and re.search("Hylian.*: Hearts: 5 → 6", play)
    assert "Brawler" not in play and play.count("\n- ") < 12


def test_another_games_constant_shows_in_its_examples(rules, command):
    file = rules / "lozas/ruleset.yaml"
    file.write_text(file.read_text("utf-8").replace("square: 5", "square: 10"), "utf-8")
    assert re.search(
        r"## What changes in play\n\n- .*example “.*→", command("diff", FROZEN, "--rules", rules).out
    )


def test_a_deleted_technique_names_the_hero_who_had_it(proposal):
    proposal.path("techniques/heavy-blow").unlink()
    play = proposal.play()
    assert "- Durrum: no longer legal." in play and "Least" not in play


def test_a_new_entry_is_shown_finished_beside_its_nearest_peers(proposal):
    proposal.path("techniques/sword-mastery").write_text(MASTERY)
    report = proposal.report()
    assert "> A flanked foe takes 1/4 heart more from your blade." in report and "{" not in report
    assert re.search(
        r"\| Sword Mastery( \| [^|]+){3} \|\n.*\n\| Group( \| Melee){4} \|\n\| Type( \| passive){4}", report
    )
    successes = mean(opposed_odds("5k4", "5k4"))
    assert f"flanking | {rounded(successes * Fraction(3, 4))} | {rounded(successes / 2)} |" in report


def test_a_change_of_wording_has_no_consequences_and_runs_nothing(proposal, monkeypatch):
    proposal.edit("races/zora", "A fast swimmer", "A quick swimmer")
    monkeypatch.setattr(shifts, "answer", None)
    assert re.findall("## .*", proposal.report()) == ["## Changed"]


@pytest.mark.parametrize("is_followed", [False, True])
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("skills/melee", "Melee", "Swordplay"), ("conditions/stunned", "Stunned", "Rattled")],
)
def test_a_rename_is_one_line_whether_or_not_its_uses_follow(proposal, file, old, new, is_followed):
    for path in proposal.rules.glob("tg/*/*.yaml") if is_followed else ():
        text = re.sub(
            rf"(\[\[|requires: \[|condition: |inflicted: \[){old}\b", rf"\1{new}", path.read_text("utf-8")
        )
        path.write_text(text.replace(f"{{{old.lower()}: ", f"{{{new.lower()}: "), "utf-8")
    proposal.rename(file, old, new)
    assert (
        proposal.report(characters=[yaml.safe_load(DARGO.read_bytes())])
        == f"## Renamed\n\n- {old} → {new}.\n"
    )


def test_a_rename_hides_no_edit_that_comes_with_it(proposal):
    proposal.rename("skills/melee", "Melee", "Swordplay")
    proposal.edit("techniques/brawler", "Melee 3", "Swordplay 4")
    assert "- Brawler: Requires: Melee 3 → Swordplay 4." in proposal.report()


def test_a_new_race_lends_its_numbers_to_no_other_entry(proposal):
    proposal.path("races/anouki").write_text("name: Anouki\nmass: 8\nmovement: 3\ntext: Snow folk.\n")
    proposal.edit("armor/chain-mail", "reduction: 1/2", "reduction: 3/4")
    assert "Chain Mail, attacked" in proposal.play() and "Mass" not in proposal.play()


def test_a_caller_can_name_what_changed_and_gets_plain_data(proposal):
    proposal.edit("races/zora", "mass: 4", "mass: 6")
    proposal.edit("techniques/brawler", "xp: 2", "xp: 3")
    found = compare(proposal.old, proposal.game(), only=["tg/races/zora"], quick=True)
    assert json.loads(json.dumps(found)) == found and "Brawler" not in json.dumps(found)
    assert {"label": "Sinks", "old": "no", "new": "yes"} in found[0]["changes"]


def test_the_questions_asked_do_not_grow_with_the_rules(proposal, monkeypatch):
    def asked():
        old, answer, entries = proposal.game(), shifts.answer, []
        proposal.edit("races/zora", "mass: 4", "mass: 6")
        with monkeypatch.context() as patch:
            patch.setattr(
                shifts, "answer", lambda *question: entries.append(question[1].id) or answer(*question)
            )
            compare(old, proposal.game())
        proposal.edit("races/zora", "mass: 6", "mass: 4")
        return entries

    before = asked()
    for name in ("Feint", "Lunge", "Twirl"):
        proposal.path(f"techniques/{name.lower()}").write_text(MASTERY.replace("Sword Mastery", name))
        proposal.path(f"races/{name.lower()}-folk").write_text(
            f"name: {name} Folk\nmass: 4\nmovement: 6\ntext: Folk.\n"
        )
    assert asked() == before and "tg/races/zora" in before


def test_prices_depend_on_no_field_but_those_listed(tg):
    read = set()

    class Watched(Entry):
        def __contains__(self, key):
            read.add(key)
            return super().__contains__(key)

    watched = ("technique", *bouts.PEOPLES)
    game = tg.holding(Watched(e.id, e.kind, e.fields) if e.kind in watched else e for e in tg.entries)
    assert all(shifts.facts(game, each, characters.PRICES) for each in game.of_kind("technique"))
    assert "xp" in read and read <= set(characters.PRICED_BY)
