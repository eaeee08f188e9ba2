# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Backstab
keywords: [flanking, flank bonus, attack from behind, stab in the back, flanking bonus]
summary: |
  Wisdom Melee weapons deal {extra_damage} heart more to a foe that you flank.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Melee 2, Stealth 1]
modifiers:
  - to: increment
    add: 1/4
    if: {skill: Melee, weapon_virtue: Wisdom}
    when: flanking
    as: extra_damage
    ruling: Extra Damage Raises the Increment
uses: [Attacks and Damage]
text: |
  You flank a foe when an ally stands next to it, on the side opposite you. Against a flanked foe, add
  {extra_damage} heart to the increment of [[Melee]] weapons that use [[Wisdom]].
  [[rests on Extra Damage Raises the Increment]]
examples:
  - title: Caught in the middle
    story: |
      With an ally on the far side of the foe, a {weapon} has an increment of {increment} hearts. So
      {successes} successes deal {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 2}, attributes: {physical: 3}, skills: {melee: 2}, techniques: [Backstab]}
      weapon: Dagger
      when: [flanking]
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {increment: 1/2, damage: 1}
  - title: Nothing without an ally
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Backstab]}
      weapon: Dagger
      attack: [6]
      defense: [2]
    expect: {increment: 1/4}
  - title: Nothing with a sword
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Backstab]}
      weapon: Sword
      when: [flanking]
      attack: [6]
      defense: [2]
    expect: {increment: 1/2}
