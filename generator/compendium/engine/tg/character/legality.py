"""Whether a character keeps to the rules, what their XP bought, and what only a GM can say."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.engine.tg.advancement.pricing import is_undecided, most_purchases
from compendium.engine.tg.advancement.ranks import raising_cost
from compendium.engine.tg.advancement.requirements import STATS, Requirements, in_words
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.points import Ranks, Start
from compendium.engine.tg.character.reading import CUSTOM, STARTED, STARTING, Breach, Character, Owned
from compendium.engine.tg.creatures.peoples import lineages_of
from compendium.engine.tg.gear.properties import is_shield
from compendium.engine.tg.mechanics.features import Feature
from compendium.model.entries import Entry
from compendium.model.names import listed, quoted, slug
from compendium.model.numbers import counted

KIND_NAMES = {"virtue": "Virtue", "attribute": "Attribute", "skill": "skill"}
_REWARDS = (("extra_hearts", "extra hearts"), ("extra_mp", "extra MP"))


class Accounts:
    """A character's XP, counted from their start. A price that is undecided is in `unpriced`."""

    def __init__(self, character: Character, planner: Planner) -> None:
        self.start = Start(planner.placer, character)
        self.is_minimum = len(character.started) < len(character.ranks)
        self.unpriced = [each for each in character.known() if character.price(each) is None]
        self.on_techniques = sum(
            character.price(technique, purchase + 1) or 0
            for technique in character.known()
            for purchase in range(character.held[technique])
        )
        self.spent = self.start.cost(character.ranks) + self.on_techniques
        self.total: int = character.game.constants["creation"]["xp"] + character.get("xp_earned", 0)
        self.left = self.total - self.spent
        self._character, self._placer = character, planner.placer

    def next_rank(self, stat: Entry) -> tuple[int, bool]:
        """What one more rank costs, and whether it is still part of creation, when free points may move."""
        character, start = self._character, self.start
        raised = {stat: character.ranks[stat] + 1}
        if not (character.started or character.get("xp_earned")):
            moved = self._placer.place(start.points[stat.kind], character.blank, character.ranks | raised)[0]
            moved -= start.cost({s: rank for s, rank in character.ranks.items() if s.kind == stat.kind})
            if moved <= max(0, self.left):
                return moved, True
        return start.climb(stat.kind, raised)[0], False


def starting_picks(character: Character) -> list[Owned]:
    chosen = [each for each in character.belongings if each.path[0] == STARTING]
    return [each for each in chosen if not (each.entry and each.entry.get("free_at_creation"))]


def training_needed(armor: Entry, character: Character) -> list[Entry]:
    """The techniques that would allow this armor; none if the character may wear it already."""

    def trains(holder: Entry | Feature) -> bool:
        modifiers = holder.fields.get("modifiers", [])
        return any(each["to"] == "armor training" and armor["class"] in each["add"] for each in modifiers)

    techniques = character.game.of_kind("technique")
    allowing = [each for each in techniques if trains(each)]
    return [] if allowing and any(map(trains, character.creature().features)) else allowing


def _people(character: Character) -> Iterator[Breach]:
    people = character.people
    if "race" not in character:
        yield ("race",), "missing-field", "This character has no race.\nChoose a race or a lineage."
    elif people and (lineages := lineages_of(people, character.game)):
        choices = listed((each.name for each in lineages), "or")
        yield ("race",), "no-lineage", f"A {people.name} must choose a lineage.\nMake the race {choices}."
    most, trade = character.game.constants["creation"]["mass_trade"], character.get("mass_trade", 0)
    if abs(trade) > most:
        cause = f"This trades {abs(trade)} points between Mass and Movement, and the most is {most}."
        yield ("mass_trade",), "mass-trade", f"{cause}\nUse a trade from -{most} to {most}."


def _ranks(character: Character) -> Iterator[Breach]:
    most = character.game.constants["max_rank"]
    for stat, rank in character.ranks.items():
        least, began, path = character.blank[stat], character.started.get(stat, rank), (f"{stat.kind}s",)
        if not least <= rank <= most:
            cause = f"{stat.name} is {rank}, but its ranks run from {least} to {most}."
            yield (
                (*path, character.key_of(stat, path)),
                "impossible-rank",
                f"{cause}\nUse a rank in that range.",
            )
        elif not least <= began <= rank:
            cause = f"{stat.name} cannot have started at {began}: it is {rank} now, and a rank never falls."
            mend = f"Correct today's rank, or use a starting rank from {least} to {rank}."
            place = (STARTED, *path, character.key_of(stat, (STARTED, *path)))
            yield place, "impossible-start", f"{cause}\n{mend}"


def _techniques(character: Character, requirements: Requirements) -> Iterator[Breach]:
    bought: dict[Entry, int] = {}
    # Two techniques that each name the other as a choice do not meet each other's requirement.
    met = [e for e in character.held if e.kind == "technique" and not requirements.unmet(e, character.held)]
    held = requirements.in_turn(met, character.held)[1]
    for owned in character.techniques:
        if (technique := owned.entry) is None:
            continue
        times = bought[technique] = bought.get(technique, 0) + 1
        if times - 1 == (most := most_purchases(technique)):
            limit = "only once" if most == 1 else f"at most {most} times"
            cause = f"{technique.name} can be bought {limit}."
            yield owned.path, "bought-too-often", f"{cause}\nTake this one out."
        if owned.note and most != 1 and not technique.get("subject"):
            cause = (
                f"{technique.name} takes nothing in brackets, so {quoted(owned.text)} would count only once."
            )
            yield owned.path, "needless-subject", f"{cause}\nList it once for each purchase."
        for requirement in requirements.unmet(technique, held) if times == 1 else ():
            has = [f"{stat.name} {character.ranks[stat]}" for stat, _ in requirement if stat.kind in STATS]
            fact = f"and this character has {listed(has)}" if has else "which this character lacks"
            can_buy = any(entry.kind in (*STATS, "technique") for entry, _ in requirement)
            mend = f"{'Buy that first' if can_buy else 'Change race'}, or take {technique.name} out."
            cause = f"{technique.name} requires {in_words(requirement)}, {fact}."
            yield owned.path, "unmet-requirement", f"{cause}\n{mend}"


def _why_paid(ranks: Ranks, start: Start, character: Character) -> Iterator[str]:
    for kind, points in start.points.items():
        caps = f"none past rank {points.cap}"
        if points.at_cap < points.count:
            caps += f", and only {points.at_cap} at that rank"
        paid = [
            f"{s.name} from {free} to {ranks[s]} costs {raising_cost(kind, free, ranks[s], character.game)} XP"
            for s, free in start.ranks.items()
            if s.kind == kind and ranks[s] > free
        ]
        if paid:
            yield f"Creation gives {points.count} {KIND_NAMES[kind]} points ({caps}), so {listed(paid)}."


def _xp(character: Character, accounts: Accounts) -> Iterator[Breach]:
    start, earned = accounts.start, character.get("xp_earned", 0)
    at_first = accounts.total - earned
    if (cost := start.cost(start.began)) > at_first:
        lines = [
            f"The starting ranks cost {cost} XP, and a new character has {at_first}.",
            *_why_paid(start.began, start, character),
            "Lower the starting ranks, so that they leave out what was bought in play.",
        ]
        yield (STARTED,), "impossible-start", "\n".join(lines)
    if accounts.left < 0:
        lines = [
            f"This character costs {accounts.spent} XP but has {accounts.total}: "
            f"{at_first} to start with and {earned} earned.",
            *_why_paid(character.ranks, start, character),
            *([f"Techniques cost {accounts.on_techniques} XP."] if accounts.on_techniques else []),
            f"Give up {-accounts.left} XP of these, or raise the XP earned to {earned - accounts.left}.",
        ]
        paid = (f"{stat.kind}s" for stat, rank in character.ranks.items() if rank > start.ranks[stat])
        yield ("xp_earned" if earned else next(paid, "techniques"),), "overspent", "\n".join(lines)


def _belongings(character: Character) -> Iterator[Breach]:
    picks, most = starting_picks(character), character.game.constants["creation"]["equipment"]
    later = "If it was gained in play, list it as found."
    if len(picks) > most:
        cause = f"{picks[most].name} is one too many: a new character picks {most} pieces of equipment."
        yield picks[most].path, "too-much-equipment", f"{cause}\nTake something out. {later}"
    for pick in picks:
        if pick.entry and pick.entry.get("tier") == "advanced":
            cause = f"{pick.name} is an advanced spell, and a new character may pick only basic ones."
            yield pick.path, "advanced-spell", f"{cause}\nPick a basic spell. {later}"
    for worn in character.unstowed(shields=False)[:1]:
        if worn.entry and (training := training_needed(worn.entry, character)):
            names = listed((each.name for each in training), "or")
            cause = f"{worn.name} is {worn.entry['class']} armor, which takes {names} to wear."
            yield worn.path, "untrained-armor", f"{cause}\nLearn that, or list the armor as stowed."


def breaches(character: Character, planner: Planner, accounts: Accounts) -> list[Breach]:
    found = [*_people(character), *_ranks(character), *_techniques(character, planner.requirements)]
    return [*character.unknown, *found, *_xp(character, accounts), *_belongings(character)]


def unlisted(character: Character) -> list[Owned]:
    """Gear that is not in the rules, and is neither a slip nor marked as the player's own."""
    misspelled = {path for path, _, _ in character.unknown}
    return [x for x in character.belongings if not x.entry and x.note != CUSTOM and x.path not in misspelled]


def questions(character: Character, accounts: Accounts) -> Iterator[str]:
    """What the rules leave to the GM."""
    for technique in accounts.unpriced:
        yield f"What does {technique.name} cost? Its price is undecided, so the XP spent leaves it out."
    for technique, xp in character.agreed_xp.items():
        if technique in character.held and is_undecided(technique):
            yield f"Is {xp} XP the price of {technique.name}? The rules leave it undecided."
    if picks := starting_picks(character):
        yield f"May this character start with {listed(each.name for each in picks)}?"
    for owned in unlisted(character):
        yield f"What does {quoted(owned.text)} do? It is not in the rules, so it changes no number here."
    gains = [each.name for each in character.belongings if each.path[0] != STARTING]
    gains += [words for field, words in _REWARDS if character.get(field)]
    if gains and not character.get("xp_earned"):
        yield f"With no XP earned yet, has this character gained {listed(gains)} in play?"


def namesakes(owned: Owned, character: Character) -> list[str]:
    """The weapons or armor that unlisted gear may be: a Master Sword is a Sword, a Hylian Shield some shield."""
    noun = slug(owned.name).rpartition("-")[2]
    gear = character.game.of_kind("weapon", "armor")
    same = [each.name for each in gear if each.slug == noun]
    return same or [each.name for each in gear if each.slug.endswith(f"-{noun}")]


def reminders(character: Character, accounts: Accounts) -> Iterator[str]:
    """What is legal, but probably not what the player meant."""
    for kind, points in accounts.start.left.items():
        if points.count:
            yield f"Still to place: {counted(points.count, f'free {KIND_NAMES[kind]} point')}."
    for owned in character.techniques:
        if owned.entry and owned.entry.get("subject") and not owned.note:
            yield f"{owned.name} has no subject yet. Put one in brackets: {owned.name} (History)."
    for first, *others in filter(None, map(character.unstowed, (False, True))):
        if spare := [each.name for each in others if each.entry is not first.entry]:
            yield f"The sheet uses {first.name}, not {listed(spare)}. To change that, list it as stowed."
    for spell in character.owned("spell"):
        if slug(spell.text) == "shield" and spell.path[0] != "spells":
            shields = listed((each.name for each in character.game.of_kind("armor") if is_shield(each)), "or")
            yield f"{spell.text} is read as the spell. To carry a shield, name one: {shields}."
    for owned in unlisted(character):
        if not owned.note and (names := namesakes(owned, character)):
            yield (
                f"To give {quoted(owned.text)} the numbers of {listed(names, 'or')}, "
                f"write it like {names[0]} ({owned.text})."
            )
    for technique in character.agreed_xp:
        if not is_undecided(technique):
            yield f"{technique.name} has a price in the rules, so the agreed one is not used."
