import textwrap

import pytest

from compendium.checks import check_rules
from compendium.loading.folders import Folders


class HouseFolder:
    """A house over the small game, which changes nothing until a test writes in it."""

    def __init__(self, folder, rules):
        self.folder, self.rules = folder, rules
        self.say("")

    def write(self, name, text):
        path = self.folder / (name if "." in name else f"{name}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), "utf-8")

    def say(self, lines, game="tg"):
        """What `house.yaml` holds from its third line on."""
        self.write("house", f"title: Friday table\nextends: {game}\n{textwrap.dedent(lines)}")

    def check(self):
        return check_rules(Folders(self.rules, house=self.folder))

    def game(self):
        report = self.check()
        assert report.problems == []
        return report.compendium.housed

    def problem(self):
        """The one problem, as its place in the house, its code and its message."""
        (problem,) = self.check().problems
        file = problem.file.partition(f"{self.folder.name}/")[2]
        return f"{file}:{problem.line}", problem.code, problem.message


@pytest.fixture
def house(small, tmp_path):
    return HouseFolder(tmp_path / "friday", small.rules)


@pytest.fixture
def friday(house):
    """A reading, a constant, a removal and a patch, for the frozen rules."""
    house.say(
        """\
        readings:
          Multiply Before Reducing: reduce first
        constants:
          base_hearts: 3
        remove: [Rubble Spray]
        """
    )
    house.write("weapons/sword", "damage: 3/4\n")
    return house.folder
