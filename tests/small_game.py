"""A few entries of the main game, so that a test of one mistake is quick and reads the same whatever ships."""

import textwrap

import yaml

from compendium.checks import check_rules
from compendium.engine.registry import needs_of
from compendium.loading.folders import Folders
from compendium.model.names import slug
from places import FROZEN

RIPOSTE = """\
name: Riposte
group: Melee
type: passive
xp: 3
requires:
  - Melee 4
  - Parry
text: |
  Turn a foe's blow back on it after a [[Parry]].
"""


def technique(name, requires="", xp=2):
    return f"name: {name}\ngroup: Melee\ntype: passive\nxp: {xp}\nrequires: {requires}\ntext: |\n  A trick.\n"


def _named(name, fields=""):
    return f"name: {name}\n{fields}text: |\n  As it says.\n"


FILES = {
    "virtues/power": _named("Power"),
    "attributes/physical": _named("Physical"),
    **{
        f"skills/{n.lower()}": _named(n, "attribute: Physical\nvirtues: Power\n")
        for n in ("Melee", "Heavy", "Shield")
    },
    **{f"races/{n.lower()}": _named(n, "mass: 4\nmovement: 6\n") for n in ("Goron", "Zora")},
    "conditions/stunned": _named("Stunned", "aliases: Stun\n"),
    "properties/edged": _named("Edged", "applies_to: melee\n"),
    "properties/light-melee": _named("Light (melee)", "applies_to: melee\ndamage: -1/4\n"),
    "properties/light-ranged": _named(
        "Light (ranged)", "applies_to: ranged\ndamage: -1/4\nrange_times: 1/2\n"
    ),
    "weapons/sword": _named(
        "Sword", "class: melee\nskill: Melee\nvirtue: Power\ndamage: 1/2\nproperties: Edged\n"
    ),
    "spells/shield": _named(
        "Shield", "tier: basic\nvirtue: Power\naction: single\nmp: 2\ncheck: unopposed\ndifficulty: 3(2)\n"
    ),
    "items/red-potion": _named("Red Potion", "healing: 1 1/2\n"),
    "techniques/parry": technique("Parry", "Melee 2"),
    "techniques/riposte": RIPOSTE,
    "techniques/brawler": technique("Brawler", "Melee 3"),
    "techniques/goron-might": technique("Goron Might", "Goron, Brawler", xp=3),
    "techniques/stonefist-suplex": technique("Stonefist Suplex", "Goron Might", xp=6),
    "techniques/lunging-strike": technique("Lunging Strike", "Melee 1 or Heavy 1"),
}


_ROLL = "{attribute: Physical, virtue: Power}"
_FIELDS = {
    "roll": f"roll: {_ROLL}\n",
    "opposed_by": f"roll: {_ROLL}\nopposed_by: defense\n",
    "effects": "effects: {push: 1}\n",
}
_GUARDS = {"Passive": "passive", "Active": "unskilled", "Shield": "shield", "Acrobatic": "acrobatics"}
_BY_KIND = {
    "skill": "attribute: Physical\nvirtues: Power\n",
    "action": "action: single\n",
    "ruling": "about: Initiative\nstatus: open\nproblem: A gap.\nreading: Filled.\nwhy: It must be.\n",
}


def _needed():
    """The least of each entry that the engine names."""
    for need in (each for each in needs_of("tg") if each.kind != "circumstances"):
        fields = _FIELDS | {"guard": f"guard: {_GUARDS.get(need.name.split()[0])}\nroll: {_ROLL}\n"}
        text = _BY_KIND.get(need.kind, "") + "".join(fields[key] for key in need.fields)
        yield f"{need.kind}s/{slug(need.name)}", _named(need.name, text)


_CONSTANTS = yaml.safe_load((FROZEN / "tg/ruleset.yaml").read_bytes())["constants"]
_RULESET = yaml.safe_dump(
    {"format": 2, "title": "Small", "constants": _CONSTANTS | {"armor_hinders": ["Shield"]}}
)
FILES = dict(_needed()) | FILES


class SmallGame:
    def __init__(self, rules):
        self.rules = rules
        self.write("ruleset", _RULESET)
        for name, text in FILES.items():
            self.write(name, text)

    def path(self, name):
        return self.rules / "tg" / (name if "." in name else f"{name}.yaml")

    def write(self, name, content):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(
            textwrap.dedent(content).encode() if isinstance(content, str) else content
        )

    def edit(self, name, old, new):
        text = self.path(name).read_text("utf-8")
        assert old in text
        self.path(name).write_bytes(text.replace(old, new, 1).encode())

    def check(self):
        return check_rules(Folders(self.rules))

    def problems(self):
        return self.check().problems

    def problem(self):
        """The one problem: any more would be a follow-on error."""
        problems = self.problems()
        assert len(problems) == 1, problems
        return problems[0]

    def export(self):
        report = self.check()
        assert report.problems == []
        return report.compendium.to_json()
