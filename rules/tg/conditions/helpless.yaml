# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Helpless
keywords: [defenseless, cannot defend, coup de grace, attack a sleeping enemy, tied up]
summary: |
  You have only passive defense, and each of your defense dice counts as a {defense_face}.
icon: handcuffs
section: Special Conditions
modifiers:
  - {to: guard, set: passive}
  - {to: defense dice, set: 1, as: defense_face}
uses: [Passive Defense, Attacks and Damage]
text: |
  You can do nothing to protect yourself. Every attack meets your [[Passive Defense]], and each of those dice
  counts as a {defense_face}.
examples:
  - title: No defense at all
    story: |
      However well the victim rolls, a {weapon} scores {successes} successes and deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Dagger
      attack: [4, 2, 1]
      defense: [6, 6, 5]
      conditions: [Helpless]
    expect:
      successes: 2
      damage: 1/2
  - title: A readied shield is no use
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 2}, skills: {shield: 2}, equipment: [Sword, Iron Shield]}
      when: [Helpless]
      guard: shield
    expect: {defense_pool: 2k1}
