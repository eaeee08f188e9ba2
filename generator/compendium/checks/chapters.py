"""Chapters: each folder that a game's `ruleset.yaml` puts in its reading order must exist."""

from collections.abc import Iterator

from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def check(game: Ruleset) -> Iterator[Problem]:
    for number, chapter in enumerate(game.fields.get("chapters", [])):
        for index, folder in enumerate(chapter.get("folders", [])):
            if slug(folder) not in game.kinds:
                message = (
                    f"This game has no folder called {quoted(folder)}.\n{did_you_mean(folder, game.kinds)}"
                )
                yield game.problem(("chapters", number, "folders", index), "unknown-folder", message)
