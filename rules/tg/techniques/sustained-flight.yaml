# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Sustained Flight
keywords: [stay in the air, keep flying, hover, fly without landing, fly longer]
summary: |
  Pass a Physical Power check to end a move in midair.
section: Racial Techniques
group: Racial
type: active
action: single
xp: 3
requires: [Rito]
roll: {attribute: Physical, virtue: Power}
rests_on: {roll: Difficulty of Staying Aloft}
gm_judges: |
  The difficulty of the check. [[rests on Difficulty of Staying Aloft]]
effects:
  - {begins: airborne, of: self, duration: 2 rounds}
uses: [Rito, Unopposed Checks]
text: |
  As part of a [[Move]], roll [[Physical]] and keep [[Power]], at a difficulty that the GM sets.
  [[rests on Difficulty of Staying Aloft]] If you pass, you stay aloft through the end of your next turn,
  unless you are incapacitated first.
examples:
  - title: Holding the air
    story: |
      The GM asks for {difficulty}. The {user.race} passes with {pool}, and is {begun} for this turn and the
      next.
    run: use
    illustration: yes
    given:
      user: {race: Rito, virtues: {power: 2}, attributes: {physical: 3}, techniques: [Sustained Flight]}
      using: [Sustained Flight]
      difficulty: 1(4)
      dice: [5, 2]
    expect: {pool: 3k2, passed: yes, begun: [airborne], rounds: 2}
