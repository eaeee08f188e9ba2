# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Back Slice
keywords: [roll behind an enemy, tumble attack, hidden skill, get behind an enemy]
summary: |
  Tumble around an enemy and attack with Acrobatics against a weakened defense.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 2
requires: [Melee 1, Acrobatics 2]
roll: {skill: Acrobatics, virtue: Wisdom}
armed: yes
if: {attack: melee}
rests_on: {if: Which Weapons a Technique Takes}
modifiers:
  - {to: defense pool, of: foe, add: -1k1, as: penalty}
  - {to: defense pool, of: foe, add: -1k1, when: interrupting, as: further_penalty}
uses: [Attacks and Damage, Delaying]
text: |
  You may tumble to a different space next to your enemy. Then [[action:Attack]] by rolling [[Acrobatics]]
  with [[Wisdom]]; the target defends at {penalty}. Any melee weapon will do.
  [[rests on Which Weapons a Technique Takes]]

  If you [[Delaying|held]] an action and use this to interrupt an attack on you, the target takes a further
  {further_penalty}.
examples:
  - title: Behind the guard
    story: |
      The tumbler rolls {attack_pool} with Acrobatics, and her foe's defense falls to {defense_pool}. Her
      {weapon} deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {melee: 1, acrobatics: 2}
        techniques: [Back Slice]
      defender: {virtues: {courage: 3}, attributes: {physical: 4}}
      weapon: Sword
      using: [Back Slice]
      attack: [6, 4, 3, 2]
      defense: [5, 4]
    expect: {attack_pool: 4k4, defense_pool: 3k2, successes: 3, damage: 1 3/4}
  - title: Interrupting an attack
    run: attack
    illustration: yes
    given: {weapon: Sword, using: [Back Slice], when: [interrupting], attack: [6], defense: "4k3: 5"}
    expect: {defense_pool: 2k1}
