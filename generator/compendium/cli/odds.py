import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from compendium.cli.output import print_json, say
from compendium.engine.charts import chart, in_words, telling
from compendium.engine.odds import has_odds, odds_for
from compendium.engine.registry import find_procedure, procedures_of
from compendium.engine.runs import Run, result_to_json
from compendium.engine.tg.dice.chances import pass_chance, success_odds, threshold_odds
from compendium.engine.tg.dice.pools import ATTACKER, DEFENDER, normalise
from compendium.model.names import listed, slug
from compendium.model.numbers import percent, to_json
from compendium.model.pools import Pool, parse_difficulty, parse_pool
from compendium.model.problems import InputError

_LONGEST_BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("roll", metavar="POOL", help="such as 6k5; or a procedure, such as tg/attack")
    parser.add_argument("inputs", nargs="*", metavar="key=value", help="a procedure's inputs, as for resolve")
    against = parser.add_mutually_exclusive_group()
    against.add_argument("--vs", metavar="POOL", help="the defender's pool")
    against.add_argument("--difficulty", help='such as "2(5)", in quotes')
    parser.add_argument("--ties", choices=[DEFENDER, ATTACKER], help="who wins tied dice (the defender)")
    parser.add_argument("--json", action="store_true", help="print the chances as exact fractions")


def _exact(chances: Mapping[Any, Fraction]) -> dict[Any, int | str]:
    return {
        (in_words if isinstance(each, tuple) else result_to_json)(each): to_json(chances[each])
        for each in chances
    }


def _draw(title: str, chances: Mapping[Any, Fraction]) -> None:
    drawn = chart(chances)
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    width = max(len(label) for label in [title, *(bar["label"] for bar in drawn["bars"])])
    say(f"{title:>{width}}  Chance{'  Or more' if drawn['average'] else ''}")
    for bar in drawn["bars"]:
        or_more = f"  {bar['or_more']:>7}" if bar["or_more"] else ""
        blocks = block * round(bar["length"] * _LONGEST_BAR / 100)
        say(f"{bar['label']:>{width}}  {bar['percent']:>6}{or_more}  {blocks}".rstrip())
    if drawn["average"]:
        say(f"Average: {drawn['average']}")


def _dice_rules(args: Namespace) -> tuple[Callable[[Pool], Pool], str]:
    """How a pool is rolled, and who wins ties. Only a house can change these, so only then are rules loaded."""
    if not args.house:
        return normalise, DEFENDER
    from compendium.cli.rules import open_folders, open_game
    from compendium.engine.tg.dice.checks import usual_ties
    from compendium.engine.tg.dice.rolls import settle_pool

    run = Run(open_game(open_folders(args), "tg"))
    return lambda pool: settle_pool(run, pool), usual_ties(run.game)


def _of_pool(args: Namespace) -> None:
    if args.inputs or (args.vs is None and (args.difficulty is None or args.ties)):
        args.usage_error('give a pool and then either --vs POOL, with any --ties, or --difficulty "2(5)"')
    rolled, ties = _dice_rules(args)

    def named(pool: Pool) -> str:
        return str(pool) if rolled(pool) == pool else f"{pool} (rolled as {rolled(pool)})"

    typed = parse_pool(args.roll)
    pool, passing = rolled(typed), None
    if args.vs is None:
        difficulty = parse_difficulty(args.difficulty)
        against = str(difficulty)
        successes, passing = threshold_odds(pool, difficulty.threshold), pass_chance(pool, difficulty)
    else:
        defense = parse_pool(args.vs)
        against = named(defense)
        successes = success_odds(pool, rolled(defense), args.ties or ties)
    if args.json:
        print_json(
            {"successes": _exact(successes), **({} if passing is None else {"pass": to_json(passing)})}
        )
        return
    say(f"{named(typed)} against {against}\n")
    _draw("Successes", successes)
    if passing is not None:
        say(f"Chance to pass: {percent(passing)} (exactly {passing})")


def _of_procedure(args: Namespace) -> None:
    # Imported here because the odds of a pool need no rules, and start faster without the loader.
    from compendium.cli.resolve import read_given
    from compendium.cli.rules import open_folders, open_game

    if args.vs or args.difficulty or args.ties:
        args.usage_error(
            "give a procedure its inputs as key=value; --vs, --difficulty and --ties are for pools"
        )
    ruleset, _, name = args.roll.partition("/")
    game = open_game(open_folders(args), slug(ruleset))
    procedure = find_procedure(game.id, name)
    if not has_odds(procedure):
        others = listed(each.id for each in procedures_of(game.id).values() if has_odds(each))
        raise InputError(f"{procedure.id} has no odds.\nThese do: {others or 'none in this game'}.")
    odds = odds_for(procedure, game, read_given(args, procedure, game))
    if not odds:
        raise InputError("These inputs leave no roll to foresee.\nGive pools, such as 6k5, in place of dice.")
    if args.json:
        print_json({key: _exact(chances) for key, chances in odds.items()})
        return
    say(procedure.title)
    for key, label in telling(odds, procedure.results).items():
        say()
        _draw(label, odds[key])


def run(args: Namespace) -> int:
    (_of_procedure if "/" in args.roll else _of_pool)(args)
    return 0
