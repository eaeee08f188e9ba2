"""The Python end of the worker: JSON in, one call on the game, JSON out."""

from javascript import JSON

from browser import self as worker
from compendium.engine.registry import HOMES
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium

rules = JSON.parse(worker.rules)
(game,) = Compendium.from_json(rules["exported"]).rulesets.values()
HOMES.update(rules["homes"])


def call(name, arguments):
    module, _, function = name.rpartition(".")
    try:
        run = getattr(__import__(module, fromlist=[function]), function)
        return JSON.stringify({"value": run(game, **JSON.parse(arguments))})
    except InputError as error:
        return JSON.stringify({"refusal": {"message": error.message, "key": error.key, "code": error.code}})
    except Exception as error:
        return JSON.stringify({"failure": f"{type(error).__name__}: {error}"})


worker.callPython = call
