# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Durrum
keywords: [tank, brute, barbarian, pregen, sample character]
summary: |
  A Goron quarry worker who treats every problem as a kind of rock.
ours: yes
role: Heavy hitter
character:
  race: Goron
  virtues: {power: 4, wisdom: 1, courage: 2}
  attributes: {physical: 4, mental: 1, spiritual: 2}
  skills: {heavy: 3, melee: 2, sway: 1}
  techniques: [Heavy Blow]
  equipment: [Great Mace, Chain Mail, Healing Potion]
text: |
  Durrum is slow, so let the fight come to you. One swing of the [[Great Mace]] flattens most small foes, but
  you must [[Recover]] before the next.
