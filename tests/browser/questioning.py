"""The same calls on the engine, in a browser and in CPython."""

import json
from importlib import import_module

from compendium.checks.examples import worked_examples
from compendium.model.problems import InputError
from compendium.site.tools.calculators import form_values

ASK_ALL = """async ([game, calls]) => {
  const { runtimeFor, InputError } = await import(new URL("../assets/runtime/client.js", location));
  const answers = [];
  for (const [name, args, readings] of JSON.parse(calls)) {
    const rules = readings ? { extends: game, readings } : null;
    answers.push(await runtimeFor(game).call(`compendium.engine.${name}`, args, rules).catch(
      (error) => (error instanceof InputError ? [error.message, error.key, error.code] : error.message)));
  }
  return JSON.stringify(answers);
}"""


def in_cpython(game, name, arguments, readings=None):
    module, _, function = name.partition(".")
    run = getattr(import_module(f"compendium.engine.{module}"), function)
    try:
        return json.loads(json.dumps(run(game.under(readings or {}), **arguments)))
    except InputError as error:
        return [error.message, error.key, error.code]


def run_and_foresee(procedure, given, seed=0):
    return [
        ("calculator.calculate", {"procedure": procedure, "given": given, "seed": seed}),
        ("calculator.foresee", {"procedure": procedure, "given": given}),
    ]


def examples_of(game):
    return [example for entry in game.entries for example in worked_examples(entry, game)]


def example_calls(examples):
    return [
        (*call, each.readings or None)
        for each in examples
        for call in run_and_foresee(each.procedure.name, form_values(each))
    ]
