# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Channel Spell
keywords: [put a spell in a weapon, spellblade, imbue a weapon, metamagic]
summary: |
  Store a basic spell in a weapon, to go off if its next attack hits.
section: Magic Techniques
group: Magic
type: active
action: single
xp: 5
requires: [Magic 3, Melee 2 or Heavy 2 or Ranged 2]
check: none
gm_judges: |
  Whether the weapon still holds its spell, which is then worked out as a casting of its own.
uses: [Using Magic Techniques, Casting Spells]
text: |
  Touch a weapon or a piece of ammunition, and your next [[Basic and Advanced Spells|basic spell]] is stored
  in it. It holds one spell at a time, for one minute at most.

  Its next attack carries the spell along with its own damage. Resolve the attack first. If it hits, cast the
  spell as usual on whatever you hit, as though from that spot. If it misses, the spell is lost.
