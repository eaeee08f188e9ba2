# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Half Movement Rounds Down
keywords: [half speed, rounding movement]
summary: |
  What is half of an odd Movement? Round it down.
about: ["action:Move", Active Defense, Move While Grappling, Miniaturized, Korok, Zora, Spin Attack, Intercept,
  Ball and Chain, Total Defense]
status: settled
problem: |
  Many rules halve Movement, but only [[Climbing and Swimming]] says what to do with an odd number.
reading: |
  Always round down.
why: |
  Climbing and swimming do, as do the halvings in [[spell:Lift|Lift]] and in the example for [[Faultline]].
