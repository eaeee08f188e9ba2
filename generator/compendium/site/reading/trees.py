"""Prerequisites drawn as trees: one for each group of a kind, and the chain around each entry."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from compendium.model.entries import Entry
from compendium.site.making.graph import Choice
from compendium.site.making.pages import File, Site
from compendium.site.making.values import Stat
from compendium.site.making.views import view_of

# Deeper than this, a tree would run off a phone. The rest of a chain is one tap away.
_DEEPEST = 6
_LINKS_EACH_WAY = 3


class Node(NamedTuple):
    entry: Entry
    cost: str
    needs: str  # what it requires besides the branch that it hangs from
    is_outside: bool
    children: list[Node]


class Branch(NamedTuple):
    """The entries that start from one rank or race, or from nothing."""

    start: Choice | None
    nodes: list[Node]


def _groups(entry: Entry) -> list[str]:
    groups = entry.get("group", [""])
    return list(map(str, groups)) if isinstance(groups, list) else [str(groups)]


def _start(site: Site, entry: Entry, group: str) -> Choice | None:
    """A race if it needs one, else its rank in the group's own skill, else any rank, else an entry of its kind."""
    choices = [choice for item in site.graph.requirements[entry] for choice in item]
    return min(
        choices,
        key=lambda c: (c.entry.kind == entry.kind, c.rank is not None, c.entry.name != group),
        default=None,
    )


def _cost(columns: list[Stat]) -> str:
    return next(
        (f"{each.text} XP" if each.number is not None else "? XP" for each in columns if each.key == "xp"), ""
    )


def _tree(
    site: Site, members: list[Entry], group: str, grows: Callable[[Entry], list[Entry]]
) -> list[Branch]:
    """An entry stands under each of its prerequisites, but only the first time with what follows it."""
    inside, drawn = set(members), set()

    def node(entry: Entry, parent: Entry | Choice | None, depth: int) -> Node:
        is_first = entry not in drawn and depth < _DEEPEST
        if is_first:
            drawn.add(entry)
        needs = [item for item in site.graph.requirements[entry] if item not in ([parent], [(parent, None)])]
        return Node(
            entry,
            _cost(view_of(site, entry).columns),
            ", ".join(" or ".join(map(str, item)) for item in needs),
            entry not in inside,
            [node(child, entry, depth + 1) for child in grows(entry)] if is_first else [],
        )

    roots = [each for each in members if inside.isdisjoint(site.graph.prerequisites(each))]
    branches: dict[Choice | None, list[Node]] = {}
    for entry in roots + members:
        if entry not in drawn:
            start = _start(site, entry, group)
            branches.setdefault(start, []).append(node(entry, start, 0))

    def place(start: Choice | None) -> tuple[bool, bool, str, int]:
        return (
            (True, start.entry.name != group, start.entry.name, start.rank or 0)
            if start
            else (False, False, "", 0)
        )

    return [Branch(start, branches[start]) for start in sorted(branches, key=place)]


def _within_reach(entry: Entry, step: Callable[[Entry], list[Entry]]) -> list[Entry]:
    found, edge = {entry: None}, [entry]
    for _ in range(_LINKS_EACH_WAY):
        edge = list(dict.fromkeys(other for each in edge for other in step(each) if other not in found))
        found |= dict.fromkeys(edge)
    return list(found)


def local_chain(site: Site, entry: Entry) -> list[Branch]:
    """What leads to an entry and what it leads to."""
    graph = site.graph
    if not (graph.requirements[entry] or graph.leads_to(entry)):
        return []
    earlier, later = _within_reach(entry, graph.prerequisites), _within_reach(entry, graph.leads_to)
    members = list(dict.fromkeys(earlier[::-1] + later))
    children: dict[Entry, list[Entry]] = {}
    for each in members:
        for parent in graph.prerequisites(each):
            children.setdefault(parent, []).append(each)
    return _tree(site, members, _groups(entry)[0], lambda each: children.get(each, []))


def files(site: Site) -> Iterator[File]:
    for game in site.games:
        for kind in site.graph.kinds_with_trees(game):
            groups: dict[str, list[Entry]] = {}
            for entry in game.of_kind(kind.name):
                for group in _groups(entry):
                    groups.setdefault(group, []).append(entry)
            yield site.page(
                f"{game.id}/trees/{kind.folder}/",
                "trees.html",
                title=f"{kind.name.capitalize()} trees",
                description=f"What each {kind.name} requires, and what it leads to.",
                keywords=["skill tree", "prerequisites"],
                game=game,
                wide=True,
                kind=kind,
                trees={name: _tree(site, groups[name], name, site.graph.leads_to) for name in sorted(groups)},
            )
