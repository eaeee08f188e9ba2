# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: No Riding Means No Dice
summary: |
  A rider with no ranks in Riding rolls no dice at all.
about: [Mounted Combat]
status: settled
problem: |
  Dice are capped at your ranks in Riding, which leaves an untrained rider with none for any skill.
reading: |
  That stands: no ranks, no dice.
why: |
  The cap is stated for every skill, with no exception or minimum.
