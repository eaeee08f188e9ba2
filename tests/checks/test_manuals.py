"""Each check's docstring is its manual, and the samples in it must behave as it says."""

import re

import pytest

from compendium.checks.manuals import manuals

SAMPLES = [(manual.title, verdict, text) for manual in manuals() for verdict, text in manual.samples]


@pytest.mark.parametrize(("title", "verdict", "sample"), SAMPLES, ids=[f"{t} {v}" for t, v, _ in SAMPLES])
def test_a_manuals_sample_does_what_it_says(small, title, verdict, sample):
    name = "weapons/sword" if sample.startswith("# weapons") else "techniques/riposte"
    if sample.startswith("# rulings"):
        name = "rulings/keen-swords"
        small.write(name, "name: Keen Swords\nabout: Sword\nstatus: open\nproblem: A.\nwhy: C.\n")
    if sample.startswith(("# heroes", "# monsters")):
        name = f"{sample.split()[1]}/orla"
        small.write(name, "name: Orla\n" + "mass: 1\nmovement: 1\ndefense: 2k2\n" * ("monsters" in name))
    text = small.path(name).read_text()
    for key in re.findall(r"(?m)^(\w+):", sample):
        text = re.sub(rf"(?m)^{key}:.*\n(?: .*\n)*", "", text)
    small.write(name, f"{text}{sample}\n")
    severities = {problem.severity for problem in small.problems()}
    assert severities == {"Passes": set(), "Fails": {"error"}, "Warns": {"warning"}}[verdict]
