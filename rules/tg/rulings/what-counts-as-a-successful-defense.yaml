# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Counts as a Successful Defense
summary: |
  When has a defense succeeded, for Guard and Attack or a Reflective shield? We say when the attack is left with
  no successes.
about: [Guard and Attack, Reflective]
status: open
problem: |
  When has a defense succeeded? [[Guard and Attack]] and a [[Reflective]] shield both wait for that, but a
  defender can win some dice and still be hurt.
reading: |
  The attack must be left with no successes.
why: |
  Until then the attack is a hit. Winning more dice than the attacker would be a more generous reading.
