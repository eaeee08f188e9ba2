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
  stand instead, to every creature and object that it reaches.

  Each meter of radius adds {cost_increase}% to the cost. The radius can be as large as your [[skill:Magic]]
  rank.
