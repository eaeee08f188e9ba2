# yaml-language-server: $schema=../../../schemas/epic/terms.json
name: Basic Attack Number
aliases: [BAN]
keywords: [what is BAN]
summary: |
  BAN is the natural attack power of the attacker's race.
section: Attacking
abbreviation: BAN
side: attack
uses: [Attacking, The Attack Equation]
text: |
  The attack power that comes with your race. [[The Attack Equation]] adds it to your [[Rolled Attack Degree]].
