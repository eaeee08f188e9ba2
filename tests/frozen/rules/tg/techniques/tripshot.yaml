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
  A ranged weapon with the Grip property.
roll: {skill: Ranged, virtue: Wisdom}
opposed_by: {attribute: Physical, virtue: Courage}
guards: acrobatics
scoring: outscore
armed: yes
if: {attack: ranged}
gm_judges: |
  Which ranged weapons have Grip.
modifiers:
  - {to: attack pool, add: +1k1, per: category heavier, as: bonus}
  - {to: attack pool, add: -1k1, per: category lighter, as: penalty}
  - {to: increment, times: 0}
effects:
  - {condition: Prone}
uses: [Opposed Checks, Mass, Prone]
text: |
  Aim for the feet and roll [[Ranged]] with [[Wisdom]]. The target rolls [[Physical]] with [[Courage]], or may
  roll [[Acrobatics]] if it has readied an [[Acrobatic Defense|acrobatic defense]]. You gain +1k1 for each
  [[Mass]] category by which you outweigh it, and take -1k1 for each by which it outweighs you.

  Get more successes than the target and it falls [[Prone]]. The shot does no damage.
