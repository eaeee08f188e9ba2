# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Monkey Climb
keywords: [climb faster, climbing speed]
summary: |
  Climb at your full Movement.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 2
requires: [Acrobatics 3]
modifiers:
  - {to: climb, set: 1, per: movement}
uses: [Climbing and Swimming]
text: |
  You [[Climbing and Swimming|climb]] at your full Movement, where others climb at half.
examples:
  - title: Up the vines
    story: |
      A {creature.race} with Movement {movement} climbs {climb} meters with each action.
    run: creature
    illustration: yes
    given:
      creature: {race: Sheikah, techniques: [Monkey Climb]}
    expect: {movement: 6, climb: 6}
