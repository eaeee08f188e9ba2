# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Enemies
keywords: [monster attacks, how do enemies fight]
summary: |
  Enemies fight by the same rules as heroes.
section: Enemies
uses: [Attacking, Defending, The Attack Equation]
text: |
  An enemy rolls to [[Attacking|attack]] and to [[Defending|defend]] exactly as a hero does, with
  [[The Attack Equation]]. Its blows can be devastating.
