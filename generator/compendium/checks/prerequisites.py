"""Prerequisites: someone must be able to meet them.

No rank may pass the game's highest, no technique may need itself (however indirectly) unless an "or"
gives another way in, and some race must be able to take the whole chain.

Passes:

    requires: Goron, Goron Might, Melee 6

Fails:

    requires: Zora, Goron Might, Melee 7
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise

from compendium.model.entries import Entry, FieldPath, Link
from compendium.model.names import listed, quoted
from compendium.model.problems import Problem
from compendium.model.requirements import parse_requirement
from compendium.model.rulesets import Ruleset


def _required(entry: Entry) -> list[Link]:
    return [link for link in entry.links if link.role == "requirements"]


def _ranks(game: Ruleset) -> Iterator[Problem]:
    most = game.constants.get("max_rank")
    for entry in game.entries:
        for path in dict.fromkeys(link.path for link in _required(entry)):
            for need in parse_requirement(entry.value_at(path)):
                if need.rank is not None and isinstance(most, int) and not 1 <= need.rank <= most:
                    cause = f"{entry.name} requires {quoted(need)}, but ranks run from 1 to {most}."
                    yield entry.problem(path, "impossible-rank", f"{cause}\nUse a rank in that range.")


def _out_of_reach(game: Ruleset) -> dict[Entry, list[Entry]]:
    """The entries that nobody can come to hold, each with the choices of the requirements that stay unmet."""
    unmet: dict[Entry, dict[FieldPath, list[Entry]]] = {entry: {} for entry in game.entries}
    meets: dict[Entry, list[tuple[Entry, FieldPath]]] = {}
    for entry in game.entries:
        for link in _required(entry):
            unmet[entry].setdefault(link.path, []).append(link.target)
            meets.setdefault(link.target, []).append((entry, link.path))
    reached = [entry for entry in game.entries if not unmet[entry]]
    for held in reached:
        for entry, path in meets.get(held, ()):
            if unmet[entry].pop(path, None) and not unmet[entry]:
                reached.append(entry)
    return {entry: list(chain.from_iterable(items.values())) for entry, items in unmet.items() if items}


def _cycles(game: Ruleset) -> Iterator[Problem]:
    needs = _out_of_reach(game)
    while True:
        try:
            TopologicalSorter(needs).prepare()
            return
        except CycleError as error:
            cycle: list[Entry] = error.args[1][::-1]
        circle = " requires ".join(entry.name for entry in cycle[:12])
        for entry, target in pairwise(cycle):
            link = next(link for link in _required(entry) if link.target is target)
            cause = f"{entry.name} can never be learned, because it comes back to itself: {circle}."
            yield entry.problem(
                link.path, "requirement-cycle", f"{cause}\nTake one of these requirements out."
            )
            needs[entry] = [other for other in needs[entry] if other is not target]
            entry.whole = False


def _peoples(game: Ruleset) -> Iterator[Problem]:
    from compendium.engine.tg.advancement.requirements import peoples_who_can_learn

    if not all(people.whole for people in game.of_kind("race", "lineage")):
        return
    learners = peoples_who_can_learn(game)
    for technique in game.of_kind("technique"):
        links = _required(technique)
        earlier = [link.target for link in links if link.target.kind == "technique"]
        # Only where the chain first breaks: what follows from it would say the same again.
        if technique.whole and not learners.get(technique.id) and all(learners.get(t.id) for t in earlier):
            everyone = max(map(len, learners.values()))
            limits = [link.target.name for link in links if link.target.kind in ("race", "lineage")]
            limits += [
                f"{each.name} (only for {listed((people.name for people in learners[each.id]), 'or')})"
                for each in earlier
                if len(learners[each.id]) < everyone
            ]
            if len(limits) > 1:
                cause = f"No race can learn {technique.name}: it requires {listed(limits)}."
                mend = 'Take one out, or put "or" between them.'
                yield technique.problem(links[0].path, "no-race-qualifies", f"{cause}\n{mend}")


def check(game: Ruleset) -> Iterator[Problem]:
    yield from _ranks(game)
    yield from _cycles(game)
    if game.id == "tg" and game.whole:
        yield from _peoples(game)
