# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Flying
keywords: [out of reach, in the air, immune to melee]
summary: |
  Only a ranged attack can hit it, except while it makes a melee attack of its own.
taken_from: GM Resources
circumstance: airborne
rests_on: {circumstance: Reaching a Flying Monster}
modifiers:
  - {to: attacks, of: foe, times: 0, if: {attack: melee}, unless: {you: swooping}}
  - {to: damage taken, set: 0, if: {attack: melee}, unless: {you: swooping}, ruling: Reaching a Flying Monster}
text: |
  The monster keeps out of reach, so only a ranged attack can hit it. Spells and songs count as ranged.
  [[rests on Reaching a Flying Monster]] The exception is the moment when it comes down to make a melee
  attack, which we call *swooping*.
examples:
  - title: Out of reach
    story: |
      However well a {weapon} rolls, it cannot make the attack, and deals nothing.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A circling crow, defense: 2k2, abilities: Flying}
      attack: [6, 5]
      defense: [4, 3]
    expect: {attacks: 0, damage: 0}
  - title: An arrow reaches it
    story: |
      With the same dice, a {weapon} deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Bow
      defender: {name: A circling crow, defense: 2k2, abilities: Flying}
      attack: [6, 5]
      defense: [4, 3]
    expect: {attacks: 1, damage: 1}
  - title: Caught as it dives
    story: |
      While the monster is {defender_when}, the {weapon} deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A circling crow, defense: 2k2, abilities: Flying}
      defender_when: swooping
      attack: [6, 5]
      defense: [4, 3]
    expect: {attacks: 1, damage: 1}
