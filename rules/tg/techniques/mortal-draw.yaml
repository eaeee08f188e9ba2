# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Mortal Draw
keywords: [quick draw, iaido, draw and attack, hidden skill, attack with a sheathed sword]
summary: |
  Draw and strike in one action, at {bonus} and for {extra_damage} heart more a success.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 4
requires: [Melee 4]
needs: |
  You had no weapon drawn last turn.
modifiers:
  - {to: attack pool, add: +2k0, as: bonus}
  - {to: increment, add: 1/4, as: extra_damage}
if: {skill: [Melee, Heavy]}
rests_on: {if: Which Weapons a Technique Takes}
uses: [Attacks and Damage]
text: |
  In one action, draw a melee weapon and strike with it. [[rests on Which Weapons a Technique Takes]] The
  attack gains {bonus}, and its increment rises by {extra_damage} heart.
examples:
  - title: Out of the sheath
    story: |
      With Physical {attacker.attributes.physical}, Courage {attacker.virtues.courage} and Melee
      {attacker.skills.melee}, the draw rolls {attack_pool} for {increment} hearts a success. With the blade's
      edge, {successes} successes deal {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 3}
        attributes: {physical: 4}
        skills: {melee: 4}
        techniques: [Mortal Draw]
      weapon: Sword
      using: [Mortal Draw]
      attack: [6, 6, 4, 3, 2]
      defense: [5, 5, 4]
    expect: {attack_pool: 8k5, increment: 3/4, successes: 4, damage: 3 1/4}
