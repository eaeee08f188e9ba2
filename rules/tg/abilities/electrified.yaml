# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Electrified
keywords: [shock, electric enemy, buzz blob, hurts to hit]
summary: |
  Whoever hits it with an Edged weapon takes a shock and is stunned.
taken_from: GM Resources
effects:
  - {damage: 1/2, damage_type: electricity, after: being hit, if: {property: Edged}, as: shock,
    ruling: Touching an Electrified Monster}
  - {condition: Stunned, after: being hit, if: {property: Edged}}
text: |
  Anyone who hits this monster with an [[Edged]] melee weapon loses {shock} hearts to electricity, and is
  [[Stunned]]. Armor is no help against the shock. [[rests on Touching an Electrified Monster]]
examples:
  - title: Steel carries the shock
    story: |
      A {weapon} deals {damage} hearts. Its wielder loses {counter_damage} hearts and is {suffered}.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A sparking jelly, defense: 2k2, abilities: Electrified}
      attack: [6, 3]
      defense: [4, 4]
    expect: {damage: 1/2, counter_damage: 1/2, suffered: [Stunned]}
  - title: A mace is safe
    story: |
      A {weapon} has no edge, so the same dice bring no shock.
    run: attack
    illustration: yes
    given:
      weapon: Mace
      defender: {name: A sparking jelly, defense: 2k2, abilities: Electrified}
      attack: [6, 3]
      defense: [4, 4]
    expect: {successes: 1, counter_damage: 0, suffered: []}
  - title: A miss is safe too
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A sparking jelly, defense: 2k2, abilities: Electrified}
      attack: [4, 3]
      defense: [4, 4]
    expect: {successes: 0, counter_damage: 0, suffered: []}
  - title: The shock is electricity
    story: |
      An attacker with a weakness to electricity loses {counter_damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        name: A clockwork knight
        defense: 2k2
        modifiers: [{to: damage taken, times: 2, if: {damage_type: electricity}}]
      weapon: Sword
      defender: {name: A sparking jelly, defense: 2k2, abilities: Electrified}
      attack: [6, 3]
      defense: [4, 4]
    expect: {counter_damage: 1}
