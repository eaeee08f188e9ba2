"""Running a game's procedures by name."""

from compendium.engine.registry import find_procedure


def _run(game, name, given, roller):
    return find_procedure(game.id, name).run(game, given, roller)


def resolve(game, name, faces=(), /, **given):
    """A run in which any dice left to chance come up as `faces`, in order."""
    rolls = iter(faces)
    return _run(game, name, given, lambda sides: next(rolls))


def results(game, name, faces=(), /, **given):
    """As JSON has them, so that 3/4 is `"3/4"`."""
    return resolve(game, name, faces, **given).to_json()["results"]


def rulings(run):
    return [step["ruling"]["name"] for step in run.steps if "ruling" in step]


def resolver(game):
    """A function from a procedure's name and inputs to its results. Any die left out shows its top face."""
    return lambda name, **given: _run(game, name, given, lambda sides: sides).results
