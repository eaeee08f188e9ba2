# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Water Walk
keywords: [walk on water, cross a lake, hover boots]
summary: |
  The target walks on water until they fall over.
flavor: |
  The fish have never seen the soles of a boot before, and gather to stare.
section: The post on spells
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  You need some water, which you sprinkle on the target's feet. Water then bears them like solid ground, though it
  is poor footing. Only the feet are enchanted, so a fall breaks the spell.
