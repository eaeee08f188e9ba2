"""The kinds of check. Each can be rolled, and can list what may come of it with the exact chances."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple

from compendium.engine.odds import chained, mapped
from compendium.engine.runs import Run, dice_row, success_marks
from compendium.engine.tg import needs
from compendium.engine.tg.dice.chances import contest_odds, threshold_odds
from compendium.engine.tg.dice.pools import ATTACKER, Contest, passes
from compendium.engine.tg.dice.rolls import Roll, count_successes
from compendium.engine.units import DEGREES, dice_count, success_count
from compendium.model.numbers import counted
from compendium.model.pools import MOST_DICE, Difficulty, Pool, parse_modifier
from compendium.model.rulesets import Ruleset

# How an opposed check is scored. In the last two, a spare die is the defender's success and cancels nothing.
CANCELLING, TOTALS, OUTSCORE = "cancelling", "totals", "outscore"


class Outcome(NamedTuple):
    """`degree` is what effects grow with: the successes that count, or a degree of failure."""

    passed: bool = True
    successes: int = 0
    degree: int = 1
    defended: int = 0
    lead: int = 0
    outright: int = 0  # The defender's successes, less ties.
    spare: int = 0
    unopposed: int = 0
    threshold: int = 0


Chances = dict[Outcome, Fraction] | None


class Check:
    """What needs no roll, and so always works."""

    def __init__(self, game: Ruleset) -> None:
        self.game = game

    def opening(self, run: Run) -> Any:
        """The acting side's part, which can serve for several targets."""
        return Outcome()

    def closing(self, run: Run, opened: Any) -> Outcome:
        """The target's part, if it has one."""
        outcome: Outcome = opened
        return outcome

    def roll(self, run: Run) -> Outcome:
        return self.closing(run, self.opening(run))

    def chances(self) -> Chances:
        return {Outcome(): Fraction(1)}


class Unopposed(Check):
    def __init__(self, game: Ruleset, dice: Roll, difficulty: Difficulty) -> None:
        super().__init__(game)
        self._dice = dice
        self._difficulty = difficulty

    def _outcome(self, successes: int) -> Outcome:
        passed = passes(successes, self._difficulty)
        return Outcome(passed, successes, successes if passed else 0)

    def opening(self, run: Run) -> Outcome:
        difficulty = self._difficulty
        outcome = self._outcome(count_successes(run, self._dice.kept(run), difficulty.threshold))
        if difficulty.successes is None:
            run.step(f"{difficulty} needs no set number: the effect grows with each success.")
        else:
            verdict = "passes" if outcome.passed else "fails"
            run.step(f"{difficulty} needs {success_count(difficulty.successes)}, so the check {verdict}.")
        return outcome

    def chances(self) -> Chances:
        pool = self._dice.final(self.game)
        return mapped(threshold_odds(pool, self._difficulty.threshold), self._outcome) if pool else None


class Opposed(Check):
    """`is_attack` is for a roll against someone's defense. `with_ties` asks for odds that tell ties apart."""

    def __init__(
        self,
        game: Ruleset,
        attack: Roll,
        defense: Roll,
        ties: str,
        scoring: str = CANCELLING,
        is_attack: bool = False,
        with_ties: bool = False,
    ) -> None:
        super().__init__(game)
        self._attack, self._defense = attack, defense
        self._ties, self._scoring = ties, scoring
        self._is_attack, self._with_ties = is_attack, with_ties

    def _outcome(self, run: Run, contest: Contest) -> Outcome:
        successes = degree = contest.successes if self._scoring == CANCELLING else contest.won
        if self._scoring != CANCELLING:
            spare = f" ({contest.spare} from spare dice)" if contest.spare else ""
            run.step(
                f"The attacker's total is {contest.won} and the defender's is {contest.defender_successes}{spare}.",
                ruling=needs.SPARE_DICE if contest.spare else None,
            )
            if self._scoring == OUTSCORE:
                degree = degree if contest.margin > 0 else 0
                run.step("The attacker is ahead." if degree else "The attacker is not ahead, and so fails.")
        else:
            if contest.spare:
                run.step(
                    f"The defender has {dice_count(contest.spare)} to spare. A spare die cancels a success, "
                    f"so the attacker is left with {successes}.",
                    ruling=needs.SPARE_DICE,
                )
            if (
                self._is_attack
                and successes > max(0, contest.margin)
                and run.reading(needs.DICE_WON) == "net"
            ):
                degree = max(0, contest.margin)
        return Outcome(
            degree > 0,
            successes,
            degree,
            contest.defender_successes,
            contest.margin,
            contest.defender_outright,
            contest.spare,
            contest.unopposed,
        )

    def opening(self, run: Run) -> list[int]:
        return self._attack.kept(run)

    def closing(self, run: Run, opened: list[int]) -> Outcome:
        contest = Contest(opened, self._defense.kept(run), self._ties)
        wins = contest.attacker_wins
        rows = [
            dice_row("Attack", contest.attack, success_marks(wins + [True] * contest.unopposed)),
            dice_row(
                "Defense", contest.defense, success_marks([not won for won in wins] + [True] * contest.spare)
            ),
        ]
        tally = (
            f"The attacker wins {sum(wins)} of {counted(len(wins), 'pair')}" if wins else "No dice pair up"
        )
        tied = f" ({counted(contest.tied, 'tie')}, won by the {self._ties})" if contest.tied else ""
        run.step(
            f"Compare highest with highest. {tally}{tied}.",
            *[row for row in rows if row["faces"]],
            ruling=needs.TIED_DICE if contest.tied else None,
        )
        if contest.unopposed:
            run.step(
                f"The attacker has {dice_count(contest.unopposed)} with nothing to oppose "
                f"{'them' if contest.unopposed > 1 else 'it'}, for {success_count(contest.won)} in all."
            )
        return self._outcome(run, contest)

    def chances(self) -> Chances:
        attack, defense = self._attack.final(self.game), self._defense.final(self.game)
        if attack is None or defense is None:
            return None
        contests = contest_odds(attack, defense, self._ties, self._defense.counts_as, self._with_ties)
        return mapped(contests, lambda contest: self._outcome(Run(self.game), contest))


def usual_ties(game: Ruleset, against_defense: bool = True) -> str:
    """Who wins a tied pair, where the action does not say. The ruling is cited only once dice do tie."""
    if not against_defense and needs.TIED_DICE.reading(game) == "acting side":
        return ATTACKER
    return str(game.constants["ties"])


class Group(Check):
    """The attacker's successes set a threshold for each defender, and past the highest a penalty.

    Where it is `resisted_by` so many successes, those decide it, and nothing depends on the degree of failure.
    """

    def __init__(self, game: Ruleset, attack: Roll, defense: Roll, resisted_by: int = 0) -> None:
        super().__init__(game)
        self._attack, self._defense, self._resisted_by = attack, defense, resisted_by

    def _challenge(self, successes: int) -> tuple[int, Pool]:
        threshold = min(successes, self.game.constants["highest_threshold"])
        return threshold, parse_modifier(self.game.constants["excess_penalty"]) * (successes - threshold)

    def _misses(self, run: Run, successes: int) -> bool:
        return not successes and run.reading(needs.GROUP_EDGES) == "miss"

    def _outcome(self, successes: int, kept: int, defended: int, misses: bool) -> Outcome:
        failure = 0 if misses else max(0, kept - defended)
        # Nobody need resist what missed, so a miss counts as the best of defenses.
        defended = MOST_DICE if misses else defended
        threshold = self._challenge(successes)[0]
        passed = defended < self._resisted_by if self._resisted_by else failure > 0
        return Outcome(passed, successes, failure, defended, failure, threshold=threshold)

    def opening(self, run: Run) -> tuple[int, int, bool]:
        mine = self._attack.kept(run)
        kept, successes = (
            len(mine),
            count_successes(run, mine, self.game.constants["group_threshold"], "Attacker"),
        )
        threshold, penalty = self._challenge(successes)
        if self._misses(run, successes):
            return kept, successes, True
        if successes > threshold:
            rest = f"Each further success costs them, for {penalty.signed()} in all."
            run.step(f"The defenders' threshold stops at {threshold}. {rest}", ruling=needs.GROUP_EDGES)
        elif successes:
            run.step(f"So the defenders' threshold is {threshold}.")
        return kept, successes, False

    def closing(self, run: Run, opened: tuple[int, int, bool]) -> Outcome:
        kept, successes, misses = opened
        if misses:
            return self._outcome(successes, kept, 0, True)
        threshold, penalty = self._challenge(successes)
        theirs = self._defense.kept(run, penalty)
        # The lowest dice are those beyond the attacker's number, which succeed whatever they show.
        reached = [face >= threshold or place >= kept for place, face in enumerate(theirs)]
        defended, automatic = sum(reached), max(0, len(theirs) - kept)
        extra = (
            f", counting {dice_count(automatic)} beyond the attacker's {kept} as automatic"
            if automatic
            else ""
        )
        run.step(
            f"Against {threshold}, the defender scores {success_count(defended)}{extra}.",
            *([dice_row("Defender", theirs, success_marks(reached))] if theirs else []),
            ruling=needs.GROUP_EDGES if automatic else None,
        )
        outcome = self._outcome(successes, kept, defended, False)
        if self._resisted_by:
            return outcome
        run.step(
            f"The attacker's {counted(kept, 'kept die', 'kept dice')}, less {success_count(defended)}, "
            f"leave{'s' if kept == 1 else ''} {counted(outcome.degree, *DEGREES)}.",
            ruling=needs.GROUP_EDGES if defended > kept else None,
        )
        return outcome

    def chances(self) -> Chances:
        attack, face = self._attack.final(self.game), self._defense.counts_as
        if attack is None or self._defense.pool is None:
            return None

        def against(successes: int) -> dict[Outcome, Fraction]:
            threshold, penalty = self._challenge(successes)
            pool = self._defense.final(self.game, penalty) or Pool(0, 0)
            judged = min(pool.kept, attack.kept)
            scores = threshold_odds(Pool(pool.rolled, judged), threshold)
            if face is not None:
                scores = {judged * (face >= threshold): Fraction(1)}
            misses = self._misses(Run(self.game), successes)
            return mapped(
                scores, lambda n: self._outcome(successes, attack.kept, n + pool.kept - judged, misses)
            )

        return chained(threshold_odds(attack, self.game.constants["group_threshold"]), against)
