# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Chain Spell
keywords: [spell on several targets, multi-target spell, metamagic, cast on two targets]
summary: |
  Add targets to a basic spell, for {cost_increase}% more MP each.
section: Magic Techniques
group: Magic
type: active
action: single
xp: 4
requires: [Magic 3]
most: Magic
rests_on: {most: Chain Spell Counts Extra Targets}
if: {tier: basic}
modifiers:
  - {to: cost increase, add: 50, per: extra target, as: cost_increase}
  - {to: targets, add: 1, per: extra target}
uses: [Using Magic Techniques, Group Opposed Checks]
text: |
  Your next [[Basic and Advanced Spells|basic spell]] for one creature or object leaps on to more targets, all
  inside its range.

  Each extra target adds {cost_increase}% to the cost. You can add as many as your [[skill:Magic]] rank.
  [[rests on Chain Spell Counts Extra Targets]]
examples:
  - title: Healing the front line
    story: |
      One casting of [[Heal]] reaches {targets} friends for {mp} MP, and each regains {healing} hearts.
    run: use
    illustration: yes
    given: {using: [Heal, Chain Spell 2], dice: [6, 5, 2]}
    expect: {mp: 8, targets: 3, healing: 2}
