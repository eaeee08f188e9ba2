# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Sneak Attack
aliases: [Sneakstrike]
keywords: [attack from hiding, surprise attack, ambush, stealth damage, assassinate, stealth kill,
  stealth attack]
summary: |
  Attack from hiding with Wisdom, for {damage_times} times the damage.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Melee 2, Stealth 2]
needs: |
  A [[Melee]] weapon in hand, or a [[Ranged]] one that is not [[Explosive]].
when: hidden
if: {skill: [Melee, Ranged, Acrobatics]}
unless: {property: [Explosive, Heavy (melee)]}
modifiers:
  - {to: virtue, set: Wisdom}
  - to: increment
    add: 1/4
    if: {weapon_virtue: Wisdom}
    as: extra_damage
    ruling: Sneak Attack With a Wisdom Weapon
  - {to: damage dealt, times: 2, unless: {weapon_virtue: Wisdom}, as: damage_times}
  - {to: damage dealt, times: 2, if: {weapon_virtue: Wisdom}, ruling: Sneak Attack With a Wisdom Weapon}
uses: [Hidden, Hiding, Attacks and Damage]
text: |
  When you attack a creature that you are [[Hidden]] from, keep [[Wisdom]] in place of your usual Virtue, and
  deal {damage_times} times the damage. If your weapon already keeps Wisdom, first raise its increment by
  {extra_damage} heart. [[rests on Sneak Attack With a Wisdom Weapon]]
examples:
  - title: A dagger in the dark
    story: |
      A {weapon} is a Wisdom weapon, so from hiding its increment is {increment} hearts. With the multiplier,
      {successes} successes come to {damage} hearts before armor.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 3}
        attributes: {physical: 4}
        skills: {melee: 2, stealth: 2}
        techniques: [Sneak Attack]
      weapon: Dagger
      when: [hidden]
      attack: [6, 5, 4, 2]
      defense: [5, 5]
    expect: {increment: 1/2, successes: 3, damage: 3}
  - title: An axe keeps Wisdom, and its own increment
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 2}, attributes: {physical: 2}, techniques: [Sneak Attack]}
      weapon: Axe
      when: [hidden]
      attack: [6, 1]
      defense: [3, 2]
    expect: {attack_pool: 2k2, increment: 3/4, damage: 1 1/2}
  - title: A Back Slice counts
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Sneak Attack, Back Slice]}
      weapon: Sword
      using: [Back Slice]
      when: [hidden]
      attack: [6]
      defense: [2]
    expect: {damage: 1}
  - title: Nothing in plain sight
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Sneak Attack]}
      weapon: Dagger
      attack: [6]
      defense: [2]
    expect: {damage: 1/4}
  - title: Nothing for a bomb
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Sneak Attack]}
      weapon: Bomb
      when: [hidden]
      attack: [6]
      defense: [2]
    expect: {damage: 1 1/2}
  - title: Nothing for a spell
    run: use
    illustration: yes
    given:
      user: {techniques: [Sneak Attack]}
      using: [Blast]
      when: [hidden]
      dice: [6]
      defense: [2]
    expect: {damage: 1/2}
