# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Area Spell
keywords: [aoe spell, make a spell hit an area, metamagic, fireball, bigger spell area]
summary: |
  Spread a basic spell over an area, for {cost_increase}% more MP a meter.
section: Magic Techniques
group: Magic
type: active
action: single
xp: 3
requires: [Magic 3]
most: Magic
if: {tier: basic}
modifiers:
  - {to: cost increase, add: 100, per: meter of area, as: cost_increase}
  - {to: radius, add: 1, per: meter of area}
uses: [Using Magic Techniques, Group Opposed Checks]
text: |
  Your next [[Basic and Advanced Spells|basic spell]] for one creature or object strikes every creature and
  object in an area instead. Center the area on any space in the spell's range.

  Each meter of radius adds {cost_increase}% to the cost. The radius can be as large as your [[skill:Magic]]
  rank.
examples:
  - title: A ring of fire
    story: |
      [[spell:Burn|Burn]] spread over a radius of {radius} meters costs {mp} MP, and becomes a group check. A
      foe who fails by {failure} takes {damage} hearts.
    run: use
    illustration: yes
    given: {using: [Burn, Area Spell 2], dice: [6, 5, 4, 2], defense: [4, 2]}
    expect: {mp: 6, radius: 2, failure: 3, damage: 3/4}
