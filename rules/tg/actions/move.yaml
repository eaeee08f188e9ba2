# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Move
aliases: [Move Action, Movement]
keywords: [how far can I move, speed, walk, squares, spaces, movement speed, how many spaces per turn,
  how fast am I, move in combat, walk across the room, base speed, move diagonally,
  how many squares can I move, meters per action]
summary: |
  Go up to your Movement in spaces, by any route.
section: Actions in Combat
action: single
check: none
effects:
  - {move: 1, per: movement, of: self}
uses: [Opportunity Attacks, Jumping, Climbing and Swimming]
text: |
  Go as many spaces as your Movement, or fewer, by any route. Your [[Choosing a Race|race]] sets your
  Movement, and [[Wearing Armor|armor]] can lower it.

  Leaving a space beside a foe provokes an [[Opportunity Attacks|opportunity attack]].
examples:
  - title: Weighed down
    story: |
      A {user.race} in [[Chain Mail]] goes up to {moved} spaces.
    run: use
    illustration: yes
    given:
      user: {race: Hylian, equipment: [Chain Mail]}
      using: [Move]
    expect: {moved: 5}
