# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Casting Untrained
keywords: [can I cast with no magic skill, magic 0]
summary: |
  Can you cast with no ranks in Magic? Yes, but you cannot sustain a spell.
about: [Sustained Spells, Casting Spells, "skill:Magic", Goron Spikes, Lightning Shield]
status: settled
problem: |
  Nobody at their sustain limit may cast. With no ranks in [[skill:Magic]] that limit is 0, so an untrained
  character is always at it and could never cast anything. [[Goron Spikes]] and [[Lightning Shield]] are
  called sustained too, yet require no Magic.
reading: |
  The ban applies only while you are sustaining something. An untrained caster can cast, but cannot keep a spell
  going into the next turn. Sustained techniques do not count toward the limit.
why: |
  The advice on [[Spell Ranks]] takes it for granted that untrained characters cast the lower ranks. The limit
  itself speaks only of spells.
