# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Sap Strength
keywords: [weaken, debuff, lower enemy damage, ray of enfeeblement]
summary: |
  Takes {-increment_loss} hearts off a foe's Melee and Heavy damage increments for {duration}.
flavor: |
  Suddenly it feels like the end of a very long day.
section: Advanced Magic
tier: advanced
category: weakening
virtue: Power
action: single
mp: 2
duration: 1 round per success
range: 5
target: one creature
check: opposed
opposed_by: {skill: Magic, virtue: Courage}
scoring: outscore
effects:
  - modifiers:
      - to: increment
        add: -1/2
        if: {attack: melee}
        unless: {using: [Shield Attack, Goron Roll]}
        as: increment_loss
        ruling: Sapping a Monster
uses: [Casting Spells, Opposed Checks, Attacks and Damage]
text: |
  Roll [[skill:Magic]] against the target's Magic ([[Courage]]); the spell fails unless you have more
  successes than it does. If it works, the target's [[skill:Melee]] and [[skill:Heavy]] weapons lose
  {-increment_loss} hearts from their [[Attacks and Damage|damage increment]], for {duration} that you scored.
  The increment stops at zero. [[rests on Sapped to Nothing]] A monster's bite or claws are weakened too.
  [[rests on Sapping a Monster]]
examples:
  - title: A tired Iron Knuckle
    story: |
      The caster outscores the brute with {successes} successes. Its increment is {increment_loss} hearts
      lower for {rounds} rounds.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 4, 4]
      defense: [5, 4, 2]
    expect:
      rounds: 2
      increment_loss: 1/2
  - title: A sapped swing
    run: attack
    illustration: yes
    given: {weapon: Great Sword, when: [Sap Strength], attack: [6], defense: [2]}
    expect: {increment: 1}
  - title: A bubble is unharmed
    run: attack
    illustration: yes
    given: {using: [Deku Bubble], when: [Sap Strength], attack: [6], defense: [2]}
    expect: {increment: 1/4}
  - title: So is a Goron's roll
    run: attack
    illustration: yes
    given: {using: [Goron Roll], when: [Sap Strength], attack: [6], defense: [2]}
    expect: {increment: 1/4}
