# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Low Blow
keywords: [dirty fighting, punch through armor, cheap shot]
summary: |
  A dirty strike that ignores some of the target's armor.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 3
requires: [Brawler]
weapon: Brawl
rests_on: {weapon: Low Blow Is Unarmed}
modifiers:
  - {to: armor ignored, add: 1/2, as: ignored, ruling: Low Blow Adds to Blunt}
uses: [Brawl, Damage Reduction]
text: |
  Strike an armored target below the belt, [[Brawl|unarmed]]. [[rests on Low Blow Is Unarmed]] Ignore up to
  {ignored} heart of its armor's [[Damage Reduction|reduction]], on top of what a [[Blunt]] blow ignores.
  [[rests on Low Blow Adds to Blunt]]
examples:
  - title: Under the plate
    story: |
      A brawler scores {successes} successes on a knight in {armor}. Most of the armor does not count, and he
      loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 2}
        attributes: {physical: 3}
        skills: {melee: 3}
        techniques: [Brawler, Low Blow]
      using: [Low Blow]
      armor: Darknut Full Plate
      attack: [6, 5, 4]
      defense: [4, 3, 3]
    expect: {successes: 3, damage: 1 1/4}
