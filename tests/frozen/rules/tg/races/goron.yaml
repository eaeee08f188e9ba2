# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Goron
keywords: [roll into a ball, rock people, can gorons swim, fire resistant, weak to ice, rock race, darunia,
  darmani, goron mask, curl up, goron rolling attack]
summary: |
  A heavy, slow people who curl up and roll, shrug off fire and cannot swim.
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
    includes: Shove
    circumstance: charging
    text: |
      A curled Goron moves by rolling. This is a [[action:Charge]], with these changes:

      - Roll in any direction, so long as the line is straight. You need not aim at an enemy.
      - It takes a single action and covers up to your Movement, where a charge takes a double action and
        covers twice that.
      - It can end only in a [[Shove]]. Besides its usual effects, that shove deals {damage} heart for each
        success.
  - name: Heat Resistant
    modifiers:
      - {to: damage taken, times: 1/2, if: {damage_type: fire}, as: fire_times}
      - {to: damage taken, times: 2, if: {damage_type: ice}, as: ice_times}
    text: |
      Fire damage to you is multiplied by {fire_times}, and ice damage by {ice_times}.
  - name: Dense
    modifiers:
      - {to: swim, times: 0}
    text: |
      You cannot [[Climbing and Swimming|swim]]. In any water, you go straight to the bottom.
