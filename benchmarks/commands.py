"""The commands that need no browser, as whole processes, and the Python interface."""

from __future__ import annotations

import json
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Bench, Row, compendium, process, timed
from compendium import load
from compendium.engine.registry import find_procedure
from compendium.loading.describing.schemas import Schemas
from compendium.loading.folders import Folders

_DARGO = """\
name: Dargo
race: Goron
virtues: {power: 4, wisdom: 1, courage: 2}
attributes: {physical: 4, mental: 1, spiritual: 2}
skills: {melee: 3, shield: 2, sway: 1}
techniques: [Brawler]
equipment: [Chain Mail]
"""
# The peer takes one schema a run. Calling it for each folder inside one process spares it thirty start-ups.
_PEER = """
import json, sys
from check_jsonschema import main
for schema, files in json.load(open(sys.argv[1])).items():
    assert main(["--schemafile", schema, *files], standalone_mode=False) == 0
"""


def _validation_jobs(bench: Bench) -> Path:
    schemas, jobs = Schemas(Folders(bench.real)), {}
    for game in bench.real.iterdir():
        for folder, kind in schemas.kinds(game.name).items():
            # With every $ref filled in beforehand, which also spares it following them.
            schema = bench.scratch / f"{game.name}-{folder}.json"
            schema.write_text(json.dumps(kind.schema), "utf-8")
            if files := [str(path) for path in game.glob(f"{folder}/*.yaml")]:
                jobs[str(schema)] = files
    (bench.scratch / "jobs.json").write_text(json.dumps(jobs), "utf-8")
    return bench.scratch / "jobs.json"


def _edited(rules: Path, copy: Path) -> Path:
    path = Path(shutil.copytree(rules, copy)) / "tg/techniques/brawler.yaml"
    path.write_text(path.read_text("utf-8").replace("xp: 2", "xp: 3"), "utf-8")
    return copy


def rows(bench: Bench) -> Iterator[Row]:
    character = bench.scratch / "dargo.yaml"
    character.write_text(_DARGO, "utf-8")
    quick = {
        "resolve": ["tg/attack", "weapon=Sword", "attack=6,5,3", "defense=6,4"],
        "odds": ["6k5", "--vs", "5k4"],
        "sheet": [character],
        "plan": ["Stonefist Suplex", "--race", "Goron"],
    }
    peer = process(sys.executable, "-c", _PEER, _validation_jobs(bench), runs=3).ms
    floor = process(sys.executable, "-c", "import yaml, jsonschema", runs=9).ms
    for name, arguments in {"check": [], "export": [], "diff": [], **quick, "new": []}.items():
        costs = []
        for size, rules in enumerate((bench.real, bench.large)):
            if name in ("diff", "new"):
                base, rules = rules, _edited(rules, bench.scratch / f"{name}-{size}" / "rules")
                arguments = [base] if name == "diff" else ["tg/techniques", "Jump Strike"]
            runs = 1 if name == "new" or size else 5
            costs.append(compendium(name, *arguments, "--rules", rules, runs=runs))
        real, large = costs
        if name == "check":
            met = 4.5 * real.ms <= peer
            yield Row("`check`", real.ms, "ms", "`check-jsonschema`", peer, "4.5 times as fast", met)
            housed = compendium("check", "--rules", bench.real, "--house", bench.house)
            yield Row("`check --house`", housed.ms, "ms", "no house", real.ms)
        elif name in quick:
            yield Row(f"`{name}`", real.ms, "ms", "the two imports", floor)
        else:
            yield Row(f"`{name}`", real.ms)
        work = f"`{name}`, ten times the entries ({large.megabytes:.0f} MB)"
        met = large.ms <= 11 * real.ms and large.megabytes < 300
        yield Row(work, large.ms, "ms", "real rules", real.ms, "at most 11 times, under 300 MB", met)
    real_ms, large_ms = (
        timed(partial(load, rules), runs) for rules, runs in ((bench.real, 3), (bench.large, 1))
    )
    yield Row("`compendium.load`", real_ms)
    yield Row(
        "`compendium.load`, ten times the entries",
        large_ms,
        "ms",
        "real rules",
        real_ms,
        "at most 11 times",
        large_ms <= 11 * real_ms,
    )
    game, attack = load(bench.real).rulesets["tg"], find_procedure("tg", "attack")
    given = {"weapon": "Sword", "attack": [6, 5, 3], "defense": [6, 4], "armor": "Chain Mail"}
    yield Row("one attack, in Python", timed(lambda: attack.run(game, given), 99))
