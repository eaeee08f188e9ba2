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
  - {condition: Stunned}
uses: [Stunned, Attacks and Damage]
text: |
  Blow a bubble from your snout at one target; it [[Stunning|stuns]]. Spend as many actions on it as you like,
  up to your [[Power]], and attack with the last of them. Each action costs {mp} MP, and adds 1/4 heart to the
  increment and 10 meters to the range.
