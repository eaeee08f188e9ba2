# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Burning
aliases: [On Fire]
keywords: [catch fire, put out the flames, extinguish, ongoing damage, damage over time, aflame, I am on fire,
  stop burning, put out a fire, burning damage, how long does fire last, stop drop and roll, caught fire,
  set alight, fire damage each turn]
summary: |
  You take {damage} hearts of fire damage each turn until {actions_to_end} actions are spent to put you out.
icon: fire
section: Basic Magic
actions_to_end: 2
effects:
  - {damage: 1/4, damage_type: fire, after: turn start, as: damage}
uses: [Damage Types]
text: |
  Damage from [[spell:Burn|Burn]] or the [[Fire Rod]] sets you alight. You then take
  {damage} hearts of fire damage as each of your turns starts. Putting out the flames takes {actions_to_end}
  actions in all, from you or anyone adjacent. The [[Song of Embers]] can halve the damage, and
  [[property:Flammable|Flammable]] gear burns by a rule of its own.

  The original gives these rules under its spells, and not in its list of conditions. It does not say whether
  two fires add up, whether water puts out a creature as it does gear, or how fast other objects burn.
examples:
  - title: Another turn in flames
    story: |
      A {creature.race} starts her turn on fire, and loses {damage} hearts before she can act.
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Burning]
    expect: {damage: 1/4}
