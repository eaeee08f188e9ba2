# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Knockback
keywords: [knockback rating, knockback quality]
summary: |
  An attack's rating for pushing its target, used often but never defined.
section: Mass Categories
standing: undefined
applies_to: [melee, ranged]
uses: [Forced Movement]
text: |
  The original leaves this quality to its GM resources, which are lost.

  **Known.** It comes with a rating, and pushes the target that many spaces, adjusted for Mass as in
  [[Forced Movement]]. Being pushed provokes no [[Opportunity Attacks]]. No listed weapon has it: it comes
  from techniques such as [[Brutal Strike]] and spells such as [[Blast]].

  **Not known.** Whether an attack must deal damage to push, which way the target goes, and what happens if it
  hits a wall or another creature, except where a technique or spell says.
