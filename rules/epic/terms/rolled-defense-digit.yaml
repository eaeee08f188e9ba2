# yaml-language-server: $schema=../../../schemas/epic/terms.json
name: Rolled Defense Digit
aliases: [RDD]
keywords: [what is RDD]
summary: |
  RDD is the defender's d10 roll.
section: Defending
abbreviation: RDD
side: defense
uses: [Defending, The Attack Equation]
text: |
  The d10 that you roll when [[Defending]], to see how well you dodge. [[The Attack Equation]] takes it off
  the damage, along with your [[Armor Defense Digit]].
