# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Tripshot
aliases: [Trip Shot]
keywords: [trip an enemy at range, shoot the legs]
summary: |
  Shoot at a target's feet to knock it prone.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 2
requires: [Ranged 3]
needs: |
  A ranged weapon with the Grip property. [[rests on No Weapon Has Grip]]
roll: {skill: Ranged, virtue: Wisdom}
opposed_by: {attribute: Physical, virtue: Courage}
guards: acrobatics
scoring: outscore
armed: yes
if: {attack: ranged}
rests_on: {if: No Weapon Has Grip}
gm_judges: |
  Which ranged weapons have Grip. [[rests on No Weapon Has Grip]]
modifiers:
  - {to: attack pool, add: +1k1, per: category heavier, as: bonus}
  - {to: attack pool, add: -1k1, per: category lighter, as: penalty}
  - {to: increment, times: 0}
effects:
  - {condition: Prone}
uses: [Opposed Checks, Mass, Prone]
text: |
  Aim for the feet and roll [[Ranged]] with [[Wisdom]]. The target rolls [[Physical]] with [[Courage]], or may
  roll [[Acrobatics]] if it has readied an [[Acrobatic Defense|acrobatic defense]]. You gain {bonus} for each
  [[Mass]] category by which you outweigh it, and take {penalty} for each by which it outweighs you.

  Get more successes than the target and it falls [[Prone]]. The shot does no damage.
examples:
  - title: Swept off its roots
    story: |
      A {attacker.race} outweighs a {target}, and so rolls {attack_pool}. The chain does no damage, but it
      stuns as usual, so the target is {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {ranged: 3}
        techniques: [Tripshot]
      target: Deku Scrub
      weapon: Clawshot/Hookshot
      using: [Tripshot]
      attack: [6, 5, 3, 2, 1]
      defense: [4, 3]
    expect: {attack_pool: 6k5, damage: 0, inflicted: [Prone, Stunned]}
  - title: A Goron is hard to trip
    run: attack
    illustration: yes
    given:
      attacker: {race: Deku Scrub, techniques: [Tripshot]}
      target: Goron
      weapon: Clawshot/Hookshot
      using: [Tripshot]
      attack: "5k4: 6, 2"
      defense: [4, 3]
    expect: {attack_pool: 3k2, inflicted: none}
