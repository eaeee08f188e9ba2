# yaml-language-server: $schema=../../../schemas/epic/terms.json
name: Armor Defense Digit
aliases: [ADD]
keywords: [what is ADD]
summary: |
  ADD is the damage that the defender's armor blocks.
section: Defending
abbreviation: ADD
side: defense
uses: [Defending, The Attack Equation]
text: |
  The fixed amount of damage that a suit of armor blocks. [[The Attack Equation]] takes it off each hit, along with
  the [[Rolled Defense Digit]].
