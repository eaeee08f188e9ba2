"""`compendium sheet FILE`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compendium.cli.characters import open_sheet
from compendium.cli.output import print_json, report_problems, say
from compendium.model.numbers import counted, parse_fraction, show
from compendium.model.problems import in_order

Json = dict[str, Any]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a character file, or a ready-made hero's file or name"
    )
    parser.add_argument(
        "--when",
        action="append",
        default=[],
        metavar="SWITCH",
        help='turn a switch on, such as flanking or "Take Aim 2"',
    )
    parser.add_argument("--json", action="store_true", help="print the sheet as JSON")


def _meter(label: str, left: int | str, full: int | str) -> str:
    return (
        f"{label} {'' if left == full else f'{show(parse_fraction(left))} of '}{show(parse_fraction(full))}"
    )


def _heading(sheet: Json) -> Iterator[str]:
    yield ", ".join(filter(None, [sheet["name"], sheet["race"]])) or "A character"
    yield from [f"House rules: {sheet['house']}"] if sheet["house"] else ()
    yield from [sheet["house_note"]] if sheet["house_note"] else ()
    numbers = [
        _meter("Hearts", sheet["hearts_left"], sheet["hearts"]),
        _meter("MP", sheet["mp_left"], sheet["mp"]),
    ]
    if sheet["mass"] is not None:
        numbers += [f"Mass {sheet['mass']} ({sheet['mass_category']})", f"Movement {sheet['movement']}"]
    yield "   ".join(numbers)
    if sheet["mass"] is not None:
        yield f"Climb {sheet['climb']}   Swim {sheet['swim'] or 'no (sinks)'}   Jump {sheet['jump']}"
    unpriced = f", not counting {', '.join(sheet['unpriced'])}" if sheet["unpriced"] else ""
    minimum = ' (a minimum, until "started" gives the starting ranks)' * sheet["xp_spent_is_minimum"]
    yield f"XP spent {sheet['xp_spent']} of {sheet['xp_total']}{unpriced}{minimum}"
    yield ""
    for label, stats in (("Virtues", sheet["virtues"]), ("Attributes", sheet["attributes"])):
        yield f"{label:12}" + ", ".join(f"{stat['name']} {stat['rank']}" for stat in stats)
    armor = sheet["armor"]
    lists = {
        "Traits": sheet["traits"],
        "Techniques": [each["name"] for each in sheet["techniques"]],
        "Goals": [each["name"] for each in sheet["goals"]],
        "Equipment": [each["name"] for each in sheet["belongings"]],
        "Wearing": armor
        and [f"{armor['name']}, which stops {counted(parse_fraction(armor['reduction']), 'heart')}"],
    }
    yield from (f"{label:12}{', '.join(items)}" for label, items in lists.items() if items)


def _row(row: Json) -> tuple[str, str, str]:
    facts = [row["does"].removesuffix(".")] if row.get("does") else []
    if "damage" in row:
        known = row["damage"] is not None
        facts.append(counted(parse_fraction(row["damage"]), "heart") if known else "damage: ask your GM")
    if row.get("range"):
        facts.append(f"range {row['range']}")
    pools = ", ".join(f"{each['pool']} {each['virtue']}" for each in row["pools"])
    return f"{row['name']} {row.get('rank', '')}".strip(), pools, "; ".join(facts + row["notes"])


def _lines(sheet: Json) -> Iterator[str]:
    yield from _heading(sheet)
    for key in ("attacks", "defenses", "spells", "songs", "skills", "checks"):
        if rows := [_row(row) for row in sheet[key]]:
            names, pools = (max(len(row[column]) for row in rows) for column in (0, 1))
            yield f"\n{key.capitalize()}"
            yield from (f"  {name:{names}}  {pool:{pools}}  {facts}".rstrip() for name, pool, facts in rows)
    switches = [each["name"] for each in sheet["switches"] if each["group"] != "Conditions"]
    notes = sheet["notes"].splitlines()
    for title, lines in (
        ("Damage taken", sheet["protections"]),
        ("Switches, for --when", [", ".join(switches)] if switches else []),
        ("Notes", notes),
        ("Ask your GM", sheet["ask_gm"]),
        ("Reminders", sheet["reminders"]),
    ):
        if lines:
            yield f"\n{title}"
            yield from (f"  {line}".rstrip() for line in lines)


def run(args: Namespace) -> int:
    sheet, _ = open_sheet(args, args.file, args.when)
    if args.json:
        print_json(sheet.to_json())
    else:
        if sheet.character.is_ours:
            say("This ready-made hero is ours: the game's authors did not make it.")
        say("\n".join(_lines(sheet.to_json())) + "\n")
        report_problems(in_order(sheet.problems))
        say(f"{counted(len(sheet.problems), 'problem')}." if sheet.problems else "No rule is broken.")
    return 1 if sheet.problems else 0
