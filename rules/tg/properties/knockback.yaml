# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Knockback
keywords: [knockback rating, knockback quality]
summary: |
  An attack's rating for pushing its target: that many spaces, adjusted for Mass.
  [[rests on How Far Knockback Pushes]]
section: Mass Categories
applies_to: [melee, ranged]
gm_judges: |
  Which way the target goes, and what happens if it hits something.
uses: [Forced Movement]
text: |
  The game defines this quality on its GM Resources page. That page is public, but the part on Knockback was
  not among our sources, so what follows comes from the rules for Mass.

  **Known.** It comes with a rating, and pushes the target that many spaces, adjusted for Mass as in
  [[Forced Movement]]. [[rests on How Far Knockback Pushes]] Being pushed provokes no [[Opportunity Attacks]].
  No listed weapon has it: it comes from techniques such as [[Brutal Strike]] and spells such as [[Blast]].

  **Not in our sources.** Whether an attack must deal damage to push, which way the target goes, and what
  happens if it hits a wall or another creature, except where a technique or spell says.
