# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Cripple
keywords: [debuff, curse, lower enemy dice, attack and defense penalty]
summary: |
  Gives a foe {penalty} to attack and defense per success, for as long as you sustain it.
flavor: |
  The sword was never this heavy before, and whose knees are these?
section: Basic Magic
tier: basic
virtue: Power
action: single
mp: 4
duration: sustained
range: 10
target: one creature
check: opposed
opposed_by: defense
effects:
  - modifiers:
      - {to: attack pool, add: -1k0, per: success, as: penalty}
      - {to: defense pool, add: -1k0, per: success}
uses: [Opposed Checks, Sustained Spells, Normalizing a Pool]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. For each success, its attack rolls and
  defense rolls are at {penalty} while you [[Sustained Spells|sustain]] the spell. If that leaves it keeping
  more dice than it rolls, it [[Normalizing a Pool|normalizes the pool]] before rolling.
examples:
  - title: Taking the edge off a Darknut
    story: |
      With {successes} successes, the knight attacks and defends at {penalty}.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 6, 3]
      defense: [5, 4, 3]
    expect:
      successes: 2
      penalty: -2k0
  - title: His defense is normalized
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 3}, attributes: {physical: 4}}
      when: [Cripple 2]
    expect: {defense_pool: 3k2}
