# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Charge
keywords: [rush, run and attack, charging, dash attack, charge an enemy, run at an enemy, pegasus boots,
  how far can I charge, move and attack in one go]
summary: |
  Rush up to {movement_times} times your Movement in a straight line and attack or shove, at {defense_penalty}
  to your defense.
section: Actions in Combat
action: double
numbers: {least_distance: 2}
circumstance: charging
unless: {attack: [ranged, spell, song]}
effects:
  - {move: 2, per: movement, of: self, after: any roll, unless: {using: Goron Roll}, as: movement_times}
  - of: self
    after: any roll
    duration: 1 round
    modifiers:
      - {to: defense pool, add: -1k1, as: defense_penalty}
uses: ["action:Attack", Shove, Opportunity Attacks]
text: |
  Run straight at a foe, covering at least {least_distance} spaces and at most {movement_times} times your
  Movement. On arrival you may [[Shove]] it, or make an ordinary [[Melee]] or [[skill:Heavy|Heavy]] attack on
  it.

  Until your next turn begins, all your [[Defending|defense]] rolls are at {defense_penalty}. That includes
  rolls against any [[Opportunity Attacks|opportunity attacks]] that the charge provokes.
examples:
  - title: Across the hall
    story: |
      A {attacker.race} runs up to {moved} spaces and deals {damage} hearts with her {weapon}. Her defense is
      weaker for {rounds} rounds.
    run: attack
    illustration: yes
    given:
      attacker: {race: Hylian, virtues: {courage: 2}, attributes: {physical: 3}}
      weapon: Sword
      using: [Charge]
      attack: [6, 5]
      defense: [4, 3]
    expect: {moved: 12, damage: 1, rounds: 1}
  - title: Defending afterward
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 2}, attributes: {physical: 3}}
      when: [charging]
    expect: {defense_pool: 2k1}
