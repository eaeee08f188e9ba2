"""Running a game's procedures by name, for tests of their results."""

from compendium.engine.registry import find_procedure


def resolver(game):
    """`resolve(name, **given)` gives the results. Any die left out shows its top face."""

    def resolve(name, **given):
        run = find_procedure(game.id, name).run(game, given, lambda sides: sides)
        assert not run.missing_rulings
        return run.results

    return resolve
