# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Deku Scrub
aliases: [Deku]
keywords: [walk on water, spit seeds, plant race, weak to fire, business scrub, mad scrub, deku mask,
  deku flower, shoot seeds, hop on water, run across water]
summary: |
  A light, quick plant that spits seeds, skips across water and burns easily.
flavor: |
  That shrub was not there a moment ago, and it would like to discuss prices.
section: Races
mass: 2
movement: 8
uses: [Mass, Damage Types]
traits:
  - name: Deku Spit
    range: 5
    roll: {attribute: Physical, virtue: Courage}
    opposed_by: defense
    action: single
    gm_judges: |
      The damage of what you spit. [[rests on Deku Spit's Damage]]
    text: |
      Spend a single action to spit a seed or a [[Deku Nut]] up to {range} spaces. Roll [[Physical]] and keep
      [[Courage]] to attack. The damage is given only as "variable". [[rests on Deku Spit's Damage]]
  - name: Deku Buoyancy
    gm_judges: |
      Whether the move ends on something solid.
    text: |
      You can walk on water, but you sink unless you finish the move on something solid.
  - name: Flammable
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: fire}, as: fire_times}
    text: |
      Fire deals you {fire_times} times the damage.
examples:
  - title: Kindling
    story: |
      Fire worth {hit} hearts costs a {target} {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 3/4, damage_type: fire, target: Deku Scrub}
    expect: {damage: 1 1/2}
  - title: Spitting a seed
    run: attack
    illustration: yes
    given:
      attacker: {race: Deku Scrub, virtues: {courage: 2}, attributes: {physical: 3}}
      using: [Deku Spit]
      attack: [6, 2]
      defense: [4, 3]
    expect: {attack_pool: 3k2, range: 5, successes: 1}
  - title: Mass and Movement
    run: mass
    illustration: yes
    expect: {mass: 2, movement: 8}
