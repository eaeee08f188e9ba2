# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Charge Spell
keywords: [double a spell, empower a spell, stronger spell, metamagic, power up a spell, overcharge]
summary: |
  Spend actions to multiply a basic spell's effects, for {cost_increase}% more MP each.
section: Magic Techniques
group: Magic
type: active
action: single+
xp: 2
requires: [Magic 3]
most: Magic
if: {tier: basic}
modifiers:
  - {to: cost increase, add: 50, per: action, as: cost_increase}
  - {to: effects, add: 1, per: action, ruling: How a Charged Spell Grows}
uses: [Using Magic Techniques, Casting Spells]
text: |
  One action doubles the effects of your next [[Basic and Advanced Spells|basic spell]], and adds
  {cost_increase}% to its cost. Keep charging without a break, and a second action triples them, a third
  quadruples them, and so on. [[rests on How a Charged Spell Grows]] Each action adds another
  {cost_increase}%. You can charge for as many actions as your [[skill:Magic]] rank.
examples:
  - title: A blast worth waiting for
    story: |
      After {actions} actions of charging, a [[Blast]] costs {mp} MP. It deals {increment} hearts a success,
      and throws a {target.race} {spaces} spaces.
    run: use
    illustration: yes
    given:
      using: [Blast, Charge Spell]
      actions: 2
      target: {race: Bokoblin, virtues: {courage: 3}, attributes: {physical: 3}}
      dice: [6, 5, 2]
      defense: [4, 4, 3]
    expect: {mp: 6, increment: 1 1/2, damage: 3, spaces: 3}
