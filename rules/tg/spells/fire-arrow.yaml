# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Fire Arrow
aliases: [Fire Arrows]
keywords: [flaming arrow, enchant an arrow, magic arrow, fire bolt for a crossbow]
summary: |
  Adds {damage} hearts of fire to the damage increment of one arrow or bolt.
flavor: |
  A small sunrise, delivered point first.
section: Advanced Magic
tier: advanced
category: enchantment
element: fire
virtue: Power
action: single
mp: 2
duration: 1 round
range: touch
target: one arrow or crossbow bolt
check: unopposed
difficulty: 2(3)
effects:
  - modifiers:
      - to: increment
        add: 1/2
        type: fire
        if: {weapon: [Bow, Crossbow]}
        as: damage
        ruling: Magic Arrows and Armor
    riders:
      - {ends: Fire Arrow, of: self, after: any roll, if: {weapon: [Bow, Crossbow]}}
uses: [Casting Spells, Attacks and Damage, Damage Types]
text: |
  Wreathe an arrow or bolt in flame, raising its [[Attacks and Damage|damage increment]] by {damage} hearts of
  fire. Armor still counts against the shot. [[rests on Magic Arrows and Armor]] If it is already loaded in
  your own weapon, you may shoot as part of the casting. If not, the flame lasts until your next turn starts.
examples:
  - title: Lighting up a Deku Scrub
    story: |
      The shot scores {successes} successes. Only the flames are doubled against a Scrub, and its leather
      comes off the total, which leaves {damage} hearts.
    run: magic-arrow
    illustration: yes
    given:
      weapon: Bow
      attack: [6, 5, 2]
      defense: [4, 3, 3]
      target: Deku Scrub
      armor: Leather
    expect:
      successes: 2
      damage: 2 3/4
  - title: Casting it
    run: cast
    illustration: yes
    given: {pool: 3k2, dice: [5, 3, 1]}
    expect: {passed: yes, rounds: 1}
  - title: One shot spends it
    run: attack
    illustration: yes
    given: {weapon: Crossbow, when: [Fire Arrow], attack: [6], defense: [2]}
    expect: {increment: 1 1/2, ended: [Fire Arrow]}
  - title: A sword neither gains nor spends it
    run: attack
    illustration: yes
    given: {weapon: Sword, when: [Fire Arrow], attack: [6], defense: [2]}
    expect: {increment: 1/2, ended: none}
