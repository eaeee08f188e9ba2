# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Bladed Fins
keywords: [fin boomerang, throw fins, zora cutters]
summary: |
  Your unarmed attacks are Edged, and you can throw your fins {range} spaces.
section: Racial Techniques
group: Racial
type: passive
xp: 2
requires: [Zora, Brawler]
range: 10
roll: {skill: Ranged, virtue: Wisdom}
weapon: Brawl
modifiers:
  - {to: property, add: Edged, if: {weapon: Brawl}}
uses: [Brawl, Edged]
text: |
  Your [[Brawl|unarmed]] attacks count as [[Edged]].

  You can also spend a single action to throw your fins up to {range} spaces: roll [[Ranged]] with [[Wisdom]],
  and deal your unarmed damage. You cannot attack with them again until you spend another action to get them
  back.
examples:
  - title: A cutting blow
    story: |
      A {attacker.race} brawler scores {successes} successes, one of them unopposed. With the edge of his
      fins, that is {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Zora
        virtues: {courage: 2}
        attributes: {physical: 3}
        skills: {melee: 3}
        techniques: [Brawler, Bladed Fins]
      attack: [6, 5, 2]
      defense: [4, 3]
    expect: {successes: 3, damage: 1 3/4}
  - title: Throwing the fins
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {ranged: 1}
        techniques: [Brawler, Bladed Fins]
      using: [Bladed Fins]
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, range: 10, damage: 1}
  - title: A mace stays blunt
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Bladed Fins]}
      weapon: Mace
      attack: "2k2: 6, 5"
      defense: [2]
    expect: {damage: 1 1/2}
