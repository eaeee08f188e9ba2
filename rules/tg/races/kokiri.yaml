# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Kokiri
keywords: [forest children, fairy partner, navi, weak to shadow, saria, fairy companion, child race]
summary: |
  A forest child whose fairy gives an edge against one target, and whom shadow hurts badly.
flavor: |
  They know every root and hollow of the forest, and have only heard stories about the rest.
section: Races
mass: 3
movement: 7
uses: [Damage Types, Dice Pools]
traits:
  - name: Fairy Companion
    gm_judges: |
      What the fairy can do. [[rests on The Kokiri's Fairy]]
    text: |
      *Unwritten.* The authors left a note here for rules on having and directing a fairy, and on its use as
      the GM's avatar. [[rests on The Kokiri's Fairy]]
  - name: Fairy Insight
    action: single
    range: 5
    modifiers:
      - {to: attack pool, add: +1k0, when: facing the marked foe, as: bonus}
      - {to: defense pool, add: +1k0, when: facing the marked foe}
    text: |
      Spend a single action to mark a target up to {range} spaces away. Your attack and defense rolls against
      it gain {bonus}, until you mark another. [[rests on The Kokiri's Fairy]]
  - name: Kokiri Weakness
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: shadow}, as: shadow_times}
    text: |
      Shadow, or "evil", deals you {shadow_times} times the damage.
examples:
  - title: The fairy marks a foe
    story: |
      With Physical {attacker.attributes.physical} and Courage {attacker.virtues.courage}, a {attacker.race}
      rolls {attack_pool} against the foe that her fairy has marked.
    run: attack
    illustration: yes
    given:
      attacker: {race: Kokiri, virtues: {courage: 2}, attributes: {physical: 3}}
      weapon: Slingshot
      when: [facing the marked foe]
      attack: [6, 2]
      defense: [4, 3]
    expect: {attack_pool: 4k2}
  - title: Defending against that foe
    run: creature
    illustration: yes
    given:
      creature: {race: Kokiri, virtues: {courage: 2}, attributes: {physical: 3}}
      when: [facing the marked foe]
    expect: {defense_pool: 4k2, mass: 3, movement: 7}
  - title: With no mark on either side
    run: attack
    illustration: yes
    given:
      attacker: {race: Kokiri}
      defender: {race: Kokiri}
      weapon: Sword
      attack: [6]
      defense: [2]
    expect: {attack_pool: 1k1, defense_pool: 1k1, damage: 1/2}
  - title: Shadow
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: shadow, target: Kokiri}
    expect: {damage: 2}
