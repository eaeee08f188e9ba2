# yaml-language-server: $schema=../../../schemas/epic/terms.json
name: Rolled Attack Degree
aliases: [RAD]
keywords: [what is RAD]
summary: |
  RAD is the attacker's d20 roll.
section: Attacking
abbreviation: RAD
side: attack
uses: [Attacking, The Attack Equation]
text: |
  The d20 that you roll when [[Attacking]]. It decides whether you hit, and adds to the damage in
  [[The Attack Equation]].
