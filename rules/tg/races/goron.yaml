# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Goron
keywords: [roll into a ball, rock people, can gorons swim, fire resistant, weak to ice, rock race, darunia,
  darmani, goron mask, curl up, goron rolling attack]
summary: |
  A heavy, slow people who curl up and roll, shrug off fire and cannot swim.
flavor: |
  A Goron will call you brother, hug you far too hard, and ask if you were going to eat that rock.
section: Races
mass: 6
movement: 4
uses: [Mass, "action:Charge", Shove, Damage Types]
traits:
  - name: Goron Curl
    action: single
    effects:
      - of: self
        duration: indefinite
        modifiers:
          - {to: damage taken, reduce: 1/4, as: reduction}
          - {to: movement, add: 1, per: mass}
    text: |
      Spend an action to curl into a ball. Curled, you have {reduction} heart of
      [[Damage Reduction|damage reduction]] and add your [[Mass]] to your Movement. All you can do is roll, or
      spend a single action to uncurl.
  - name: Goron Roll
    damage: 1/4
    action: single
    check: opposed
    includes: [Shove, Charge]
    effects:
      - {move: 1, per: movement, of: self, after: any roll}
    text: |
      A curled Goron moves by rolling. This is a [[action:Charge]], with these changes:

      - Roll in any direction, so long as the line is straight. You need not aim at an enemy.
      - It takes a single action and covers up to your Movement, where a charge takes a double action and
        covers {action:Charge.movement_times} times that.
      - It can end only in a [[Shove]]. Besides its usual effects, that shove deals {damage} heart for each
        success.
  - name: Heat Resistant
    modifiers:
      - {to: damage taken, times: 1/2, if: {damage_type: fire}, as: fire_times}
      - {to: damage taken, times: 2, if: {damage_type: ice}, as: ice_times}
    text: |
      Fire deals you {fire_times} the damage, but ice deals you {ice_times} times as much.
  - name: Dense
    modifiers:
      - {to: swim, times: 0}
    text: |
      You cannot [[Climbing and Swimming|swim]]. In any water, you go straight to the bottom.
examples:
  - title: Rolling into battle
    story: |
      Curled up, a {attacker.race} rolls as far as {moved} spaces and shoves with {attack_pool}. His
      {successes} successes deal a {target} {damage} hearts, and push it {spaces} spaces.
    run: attack
    illustration: yes
    given:
      attacker: {race: Goron, virtues: {power: 3}, attributes: {physical: 3}}
      target: Bokoblin
      using: [Goron Roll]
      when: [Goron Curl]
      attack: [6, 5, 2, 1]
      defense: [5, 3, 3, 2]
    expect: {moved: 10, attack_pool: 4k4, successes: 2, damage: 1/2, spaces: 3}
  - title: A roll weakens his defense, as a charge does
    run: creature
    illustration: yes
    given:
      creature: {race: Goron, virtues: {courage: 2}, attributes: {physical: 3}}
      when: [Goron Curl, charging]
    expect: {defense_pool: 2k1}
  - title: An axe against a curled back
    run: attack
    illustration: yes
    given: {weapon: Axe, target: Goron, defender_when: [Goron Curl], attack: [6], defense: [2]}
    expect: {damage: 1/2}
  - title: Fire
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: fire, target: Goron}
    expect: {damage: 1/2}
  - title: Ice
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: ice, target: Goron}
    expect: {damage: 2}
  - title: Even a light Goron sinks
    run: creature
    illustration: yes
    given:
      creature: {race: Goron, mass_trade: -1}
    expect: {mass: 5, movement: 5, sinks: yes}
