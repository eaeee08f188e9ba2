# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Summon Animal
keywords: [call an animal, animal helper, animal companion, pet, familiar]
summary: |
  A nearby animal comes to you and obeys for {duration}.
flavor: |
  You whistle, you wait, and you hope that it is not another goat.
section: The post on spells
range: 1 mile
duration: 3 hours
uses: [Casting Spells]
text: |
  You chant and whistle, and a natural animal arrives in 1d10 minutes. It obeys you as best it can for {duration}:
  less if you mistreat it, and perhaps more if you are especially kind.

  It must be a kind found within {range}, with a clear way to reach you. Ten floors down a dungeon, you could call a
  bat or a spider, but not a horse. The spell cannot call a monster, or tame a particular creature, like the one
  menacing the party.
