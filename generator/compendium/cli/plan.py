"""`compendium plan TECHNIQUE… --race NAME`, or with `--character FILE`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from compendium.cli.characters import open_sheet
from compendium.cli.output import print_json, say
from compendium.cli.rules import open_folders, open_game
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.planning import Learner, Planner
from compendium.engine.tg.character.plans import plan
from compendium.engine.tg.character.reading import CARRIED
from compendium.engine.tg.creatures.peoples import PEOPLES
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.problems import InputError, ProblemsFound, in_order
from compendium.model.rulesets import Ruleset


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "goals",
        nargs="*",
        metavar="TECHNIQUE",
        help='such as "Helm Splitter"; or none, for the goals in FILE',
    )
    parser.add_argument("--race", metavar="NAME", help="plan a new character of this race or lineage")
    parser.add_argument("--character", type=Path, metavar="FILE", help="plan from this character")
    parser.add_argument("--json", action="store_true", help="print the plan as JSON")


def _technique(name: str, game: Ruleset) -> Entry:
    if not game.matches(name, ["technique"]) and (found := game.matches(name, CARRIED)):
        raise InputError(
            f"{found[0].name} is not a technique, and XP cannot buy it.\n"
            "Gear, spells and songs are picked at creation or found in play."
        )
    return game.find(name, "technique")


def _goals(typed: list[str], game: Ruleset) -> list[Entry]:
    """A name of several words may come without quotes, so the longest run of words that is a name wins."""
    words = [word.strip() for each in typed for word in each.split(",") if word.strip()]
    longest = max((len(each.slug.split("-")) for each in game.of_kind("technique")), default=1)
    goals: list[Entry] = []
    while words:
        runs = range(min(longest, len(words)), 1, -1)
        count = next((n for n in runs if game.matches(" ".join(words[:n]), ["technique"])), 1)
        goals.append(_technique(" ".join(words[:count]), game))
        del words[:count]
    if not goals:
        raise InputError('No technique is named.\nName one, such as "Helm Splitter".')
    return goals


def run(args: Namespace) -> int:
    if (args.race is None) == (args.character is None):
        args.usage_error("give either --race NAME or --character FILE")
    if args.character:
        sheet, planner = open_sheet(args, args.character)
        if note := sheet.character.house_note():
            say(note, sys.stderr)
        if sheet.problems:
            raise ProblemsFound(in_order(sheet.problems))
        goals = _goals(args.goals, planner.game) if args.goals else sheet.character.aims()
        if not goals:
            args.usage_error('name a technique, or list some under "goals" in the character\'s file')
        learner = Learner(planner, sheet.character)
        who, in_hand = sheet.character.name or "This character", sheet.accounts.left
    else:
        if not args.goals:
            args.usage_error('name a technique, such as "Helm Splitter"')
        game = open_game(open_folders(args), GAME)
        goals = _goals(args.goals, game)
        learner = Planner(game).best_newcomer(game.find(args.race, *PEOPLES), goals)
        who, in_hand = f"A new {learner.people_name}", game.constants["creation"]["xp"]
    found = plan(learner, goals)
    if args.json:
        print_json(found)
        return 0
    names = listed(dict.fromkeys(goal.name for goal in goals))
    if not found["steps"]:
        say(f"{who} already has {names}.")
        return 0
    say(f"{who} learns {names} for {found['xp']} XP.")
    for number, step in enumerate(found["steps"], 1):
        cost = "free" if step["free"] else f"{step['xp']} XP"
        say(f"{number:3}. {step['text']} ({cost})")
    say(f"With {in_hand} XP in hand, that leaves {max(0, found['xp'] - in_hand)} to earn.")
    if args.character and any(step["kind"] != "technique" for step in found["steps"]):
        if sheet.accounts.is_minimum:
            say('Give the starting ranks under "started" first, or the sheet may count less than you pay.')
        elif found["steps"][0]["free"]:
            say('Add the free ranks under "started" as well.')
    for note in found["notes"]:
        say(note)
    return 0
