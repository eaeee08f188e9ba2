# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Burst Spell
keywords: [spell around me, nova, metamagic]
summary: |
  Make a basic spell burst out from you, for {cost_increase}% more MP a meter.
section: Magic Techniques
group: Magic
type: active
action: single
xp: 2
requires: [Magic 2]
most: Magic
if: {tier: basic}
modifiers:
  - {to: cost increase, add: 50, per: meter of burst, as: cost_increase}
  - {to: radius, add: 1, per: meter of burst}
uses: [Using Magic Techniques, Group Opposed Checks]
text: |
  Your next [[Basic and Advanced Spells|basic spell]] for one creature or object spreads out from where you
  stand instead, to every other creature and object that it reaches. [[rests on The Caster Is Spared]]

  Each meter of radius adds {cost_increase}% to the cost. The radius can be as large as your [[skill:Magic]]
  rank.
examples:
  - title: Clearing some room
    story: |
      A [[Blast]] that bursts {radius} meters outward costs {mp} MP, once that is rounded up. A foe who fails
      by {failure} takes {damage} hearts.
    run: use
    illustration: yes
    given: {using: [Blast, Burst Spell 3], dice: [6, 5, 4, 2], defense: [4, 2]}
    expect: {mp: 8, radius: 3, failure: 3, damage: 1 1/2}
  - title: The smallest burst
    run: spell-cost
    illustration: yes
    given: {spell: Burn, burst: 1}
    expect: {mp: 3}
