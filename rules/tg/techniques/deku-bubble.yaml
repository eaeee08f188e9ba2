# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Deku Bubble
keywords: [bubble blast, magic bubble, snot bubble]
summary: |
  Charge a stunning bubble that grows in damage and range with each action spent.
section: Racial Techniques
group: Racial
type: active
action: varies
xp: 3
mp: 1
mp_per: action
requires: [Deku Scrub]
roll: {attribute: Physical, virtue: Courage}
opposed_by: defense
most: Power
rests_on: {roll: Resolving a Deku Bubble}
modifiers:
  - {to: increment, add: 1/4, per: action, as: growth}
  - {to: range, add: 10, per: action, as: meters}
effects:
  - {condition: Stunned, ruling: A Stun Costs One Action}
uses: [Stunned, Attacks and Damage]
text: |
  Blow a bubble from your snout at one target; it [[Stunning|stuns]]. [[rests on A Stun Costs One Action]]
  Spend as many actions on it as you like, up to your [[Power]], and attack with the last of them. Each action
  costs {mp} MP, and adds {growth} heart to the increment and {meters} meters to the range.

  Roll [[Physical]] with [[Courage]]. The bubble has no damage or range but what your actions give it.
  [[rests on Resolving a Deku Bubble]]
examples:
  - title: A bigger bubble
    story: |
      A {attacker.race} spends {actions} actions and {mp} MP. The bubble flies up to {range} meters, deals
      {damage} hearts for {successes} successes, and leaves its target {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Deku Scrub
        virtues: {power: 2, courage: 3}
        attributes: {physical: 3}
        techniques: [Deku Bubble]
      using: [Deku Bubble]
      actions: 2
      attack: [6, 4, 1]
      defense: [5, 3, 2]
    expect: {attack_pool: 3k3, mp: 2, range: 20, increment: 1/2, damage: 1, inflicted: [Stunned]}
