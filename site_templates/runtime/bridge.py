"""The Python end of the worker: JSON in, one call on the game, JSON out."""

from javascript import JSON

from browser import self as worker
from compendium.engine.registry import HOMES
from compendium.model.houses import House
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium, Kind

rules = JSON.parse(worker.rules)
(game,) = Compendium.from_json(rules["exported"]).rulesets.values()
HOMES.update(rules["homes"])
game.base.kinds = {folder: Kind(folder, schema) for folder, schema in rules["kinds"].items()}
# The site's own game, and the game under the table's rules that were last asked for, by their JSON.
games = {"": game}


def accept(game):
    """For a page that only asks whether a table's rules can be followed."""


def call(name, arguments, table):
    global games
    module, _, function = name.rpartition(".")
    try:
        if table not in games:
            games = {"": game, table: game.with_house(House(JSON.parse(table)))}
    except Exception as error:
        return JSON.stringify({"unfit": getattr(error, "message", "Some of them are damaged.")})
    try:
        run = getattr(__import__(module, fromlist=[function]), function)
        return JSON.stringify({"value": run(games[table], **JSON.parse(arguments))})
    except InputError as error:
        return JSON.stringify({"refusal": {"message": error.message, "key": error.key, "code": error.code}})
    except Exception as error:
        return JSON.stringify({"failure": f"{type(error).__name__}: {error}"})


worker.callPython = call
