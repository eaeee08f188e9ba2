"""The game's examples under a house. They take the house's answers, and are never its errors."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.checks.placeholders import unknown_placeholders
from compendium.engine.runs import result_to_json
from compendium.loading.examples import Worked, attempts_of, has_own_examples
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


def _as_played(worked: Worked) -> object:
    """All that an example shows, and all that it read of the entries that it was given."""
    given = (
        each
        for value in worked.run.inputs.values()
        for each in (value if isinstance(value, list) else [value])
    )
    read = [
        {k: v for k, v in each.fields.items() if k != "examples"} for each in given if isinstance(each, Entry)
    ]
    return worked.run.to_json(), read


def _retold(entry: Entry, game: Ruleset) -> Iterator[int]:
    """The places of the examples that can still be played, each given the house's answers."""
    original = game.original.find(entry.name, entry.kind)
    attempts = zip(attempts_of(entry, game), attempts_of(original, game.original), strict=True)
    for index, ((worked, _), (before, _)) in enumerate(attempts):
        example = entry["examples"][index]
        if not isinstance(worked, Worked) or not set(example["expect"]) <= set(worked.run.results):
            continue
        prose = [("examples", index, key) for key in ("title", "story") if key in example]
        if any(next(unknown_placeholders(entry, path, worked.scopes(), game), None) for path in prose):
            continue
        assert isinstance(before, Worked)
        answers = {key: result_to_json(worked.run.results[key]) for key in example["expect"]}
        if _as_played(worked) != _as_played(before):
            example["original"] = {
                key: claim for key, claim in example["expect"].items() if claim != answers[key]
            }
        example["expect"] = answers
        yield index


def retell_examples(game: Ruleset) -> None:
    """One that the house changes gains `original`, the game's answers where they differ. One that it breaks goes."""
    for entry in game.entries:
        if (attempts := attempts_of(entry, game)) and not has_own_examples(entry, game):
            places = list(_retold(entry, game))
            attempts[:] = [attempts[index] for index in places]
            entry.fields["examples"] = [entry["examples"][index] for index in places]
            entry.source.marks = {
                ("examples", places.index(int(path[1])), *path[2:]) if path[0] == "examples" else path: mark
                for path, mark in entry.source.marks.items()
                if path[0] != "examples" or path[1] in places
            }
