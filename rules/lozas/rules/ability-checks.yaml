# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Ability Checks
keywords: [roll under, d24, I have no d24, wisdom check, agility check, 24-sided die, d12 and a coin]
summary: |
  Roll a d24, and pass if it is no higher than your score.
section: The post on magic
uses: [Ability Scores]
text: |
  Roll a d24 against the [[Ability Scores|ability]] that fits, as in original D&D. Your score or less passes,
  and anything higher fails. A bonus from the GM raises your score for that check, and a penalty lowers it.
  [[rests on Bonuses Raise the Score]]

  With no d24 to hand, roll a d12 and flip a coin for whether to add 12.
examples:
  - title: Just enough
    story: |
      A hero with a score of {score} rolls {roll}, and passes.
    run: check
    illustration: yes
    given: {score: 14, roll: 14}
    expect: {passed: yes}
  - title: Making do with a coin
    story: |
      The die shows {roll} and the coin shows {coin}, so the roll counts as {total}. That is one of {totals}
      totals, and its chance is {chance}, just as on the real die.
    run: coin-roll
    illustration: yes
    given: {roll: 7, coin: heads}
    expect: {total: 19, totals: 24, chance: 1/24}
