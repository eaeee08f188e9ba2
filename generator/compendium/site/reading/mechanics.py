"""What an entry's page says of its mechanics: which part the engine computes, and which the GM judges."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import Feature, features_of
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.model.entries import Entry
from compendium.site.making.pages import Site
from compendium.site.making.prose import inline, mark_for

# Fields that the engine reads, and that a stat block shows already.
_PLAIN = ("damage", "healing", "reduction", "range_times", "blast", "difficulty", "mp", "damage_type")
# The kinds that a reader expects to run, so that it is worth saying when one does not.
_EXPECTED = ("technique", "spell", "condition", "ability")


class Mechanics(NamedTuple):
    """Of an entry, or of the part of it that has this `name`. Each line may rest on a ruling."""

    name: str
    lines: list[Markup]
    has_numbers: bool
    judged: Markup


def _of_feature(site: Site, entry: Entry, feature: Feature) -> Mechanics:
    game = site.game_of(entry)
    lines = [text + mark_for(ruling, game) for text, ruling in feature_in_words(feature)]
    judged = (
        inline(site.prose(entry, *feature.path, "gm_judges")) if "gm_judges" in feature.fields else Markup()
    )
    has_numbers = any(key in feature.fields for key in _PLAIN)
    return Mechanics(feature.name if feature.path else "", lines, has_numbers, judged)


def mechanics_of(site: Site, entry: Entry) -> list[Mechanics]:
    if entry.ruleset != GAME:
        return []
    found = [_of_feature(site, entry, feature) for feature in features_of(entry)]
    return [each for each in found if each.lines or each.judged or entry.kind in _EXPECTED]
