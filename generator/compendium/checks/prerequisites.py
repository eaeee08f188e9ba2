"""Prerequisites: someone must be able to meet them.

No rank may pass the game's highest, no technique may need itself (however indirectly) unless an "or"
gives another way in, and some race must be able to take the whole chain.

Passes:

    requires: Goron, Goron Might, Melee 6

Fails:

    requires: Zora, Goron Might, Melee 7
"""

from collections.abc import Iterator

from compendium.model.entries import Entry, FieldPath, Link
from compendium.model.names import listed, quoted
from compendium.model.problems import Problem
from compendium.model.requirements import parse_requirement
from compendium.model.rulesets import Ruleset


def _required(entry: Entry) -> list[Link]:
    return [link for link in entry.links if link.role == "requirements"]


def _ranks(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    for path in dict.fromkeys(link.path for link in _required(entry)):
        for need in parse_requirement(entry.value_at(path)):
            most = game.constants.get("max_rank")
            if need.rank is not None and isinstance(most, int) and not 1 <= need.rank <= most:
                cause = f"{entry.name} requires {quoted(need)}, but ranks run from 1 to {most}."
                yield entry.problem(path, "impossible-rank", f"{cause}\nUse a rank in that range.")


def _out_of_reach(entries: dict[str, Entry]) -> dict[str, list[str]]:
    """The ids that nobody can come to hold, each with the choices of the requirements that stay unmet."""
    unmet: dict[str, dict[FieldPath, list[str]]] = {id: {} for id in entries}
    meets: dict[str, list[tuple[str, FieldPath]]] = {}
    for id, entry in entries.items():
        for link in _required(entry):
            unmet[id].setdefault(link.path, []).append(link.target.id)
            meets.setdefault(link.target.id, []).append((id, link.path))
    reached = [id for id in meets if not unmet.get(id)]
    for held in reached:
        for id, path in meets.get(held, ()):
            if unmet[id].pop(path, None) and not unmet[id]:
                reached.append(id)
    return {id: [each for ids in items.values() for each in ids] for id, items in unmet.items() if items}


def _circle(needs: dict[str, list[str]]) -> list[str]:
    """Ids that come back to the first, if any do. Dead ends are taken out. The browser has no `graphlib`."""
    while needs:
        trail = [next(iter(needs))]
        places = {trail[0]: 0}
        while trail:
            onward = next((id for id in needs[trail[-1]] if id in needs), None)
            if onward is None:
                del needs[trail.pop()]
            elif onward in places:
                return [*trail[places[onward] :], onward]
            else:
                places[onward] = len(trail)
                trail.append(onward)
    return []


def check(game: Ruleset) -> Iterator[Problem]:
    asking = game.of_kind(*[kind.name for kind in game.kinds.values() if kind.requirements])
    # Of two files with one name, links lead to the first.
    entries = {entry.id: entry for entry in asking} | {entry.id: entry for entry in reversed(asking)}
    needs = _out_of_reach(entries)
    while cycle := [entries[id] for id in _circle(needs)]:
        circle = " requires ".join(entry.name for entry in cycle[:12])
        for entry, target in zip(cycle, cycle[1:], strict=False):  # noqa: RUF007 - the browser lacks pairwise
            link = next(link for link in _required(entry) if link.target.id == target.id)
            cause = f"{entry.name} can never be learned, because it comes back to itself: {circle}."
            yield entry.problem(
                link.path, "requirement-cycle", f"{cause}\nTake one of these requirements out."
            )
            needs[entry.id] = [other for other in needs[entry.id] if other != target.id]
            entry.whole = False


def _peoples(technique: Entry, game: Ruleset) -> Iterator[Problem]:
    from compendium.engine.tg.advancement.requirements import peoples_who_can_learn

    links = _required(technique)
    earlier = [link.target for link in links if link.target.kind == "technique"]
    limits = [link.target.name for link in links if link.target.kind in ("race", "lineage")]
    if len(earlier) + len(limits) < 2 or not all(each.whole for each in game.of_kind("race", "lineage")):
        return
    learners = game.once(peoples_who_can_learn)
    # Only where the chain first breaks: what follows from it would say the same again.
    if not learners.get(technique.id) and all(learners.get(each.id) for each in earlier):
        everyone = max(map(len, learners.values()))
        limits += [
            f"{each.name} (only for {listed((people.name for people in learners[each.id]), 'or')})"
            for each in earlier
            if len(learners[each.id]) < everyone
        ]
        if len(limits) > 1:
            cause = f"No race can learn {technique.name}: it requires {listed(limits)}."
            mend = 'Take one out, or put "or" between them.'
            yield technique.problem(links[0].path, "no-race-qualifies", f"{cause}\n{mend}")


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    yield from _ranks(entry, game)
    if game.id == "tg" and game.whole and entry.kind == "technique" and entry.whole:
        yield from _peoples(entry, game)
