"""Running the main game's procedures in a test."""

from compendium.engine.registry import find_procedure


def resolve(game, name, faces=(), /, **given):
    """A run in which any dice left to chance come up as `faces`, in order."""
    rolls = iter(faces)
    run = find_procedure("tg", name).run(game, given, lambda sides: next(rolls))
    assert run.missing_rulings == []
    return run


def results(game, name, faces=(), /, **given):
    return resolve(game, name, faces, **given).to_json()["results"]


def rulings(run):
    return [step["ruling"]["name"] for step in run.steps if "ruling" in step]
