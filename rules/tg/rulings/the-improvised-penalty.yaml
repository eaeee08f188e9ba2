# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Improvised Penalty
summary: |
  Do you take the improvised penalty off a weapon's listed damage? No, it is already counted.
about: [Improvised, Thrown Item, Weapon Basics]
status: settled
editorial: yes
problem: |
  Two weapons mention a penalty for being improvised, but no rule or property sets it out.
reading: |
  It takes {game.improvised_penalty} hearts off the increment. Do not take it off the listed damage again.
why: |
  Both listed values come out right only with the penalty counted once.
