"""One casting against several targets."""

from compendium.engine.runs import Run
from compendium.engine.tg.combat.areas import Area, Target
from compendium.engine.tg.creatures.creature import Creature
from compendium.model.pools import Pool


def test_the_caster_rolls_once_and_each_target_rolls_its_own_defense(tg):
    faces = iter([6, 5, 4, 1, 6, 3, 2, 2])
    run, nobody = Run(tg, lambda sides: next(faces)), Creature(tg)
    targets = [Target(name, nobody, defense=Pool(2, 2)) for name in ("Near", "Far")]
    area = Area(run, nobody, targets, [nobody.usable("Din's Fire")], attack=Pool(4, 4))
    # Three successes set a threshold of 3. Four kept dice less 2 and less 0 successes, at 1 heart each.
    assert [impact.results["damage"] for impact in area.play(run)] == [2, 4]
    texts = [step["text"] for step in run.steps]
    assert texts.count("Din's Fire costs 6 MP.") == texts.count("So the defenders' threshold is 3.") == 1
