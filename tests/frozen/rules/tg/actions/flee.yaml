# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Flee
keywords: [run away, retreat, withdraw, escape a fight, disengage, sprint, run from a fight, leave combat,
  get away safely, run, dash, run twice as far, double move, run at full speed, escape from battle,
  run for it]
summary: |
  Go up to {movement_times} times your Movement, and provoke nothing with your first step.
section: Actions in Combat
action: double
check: none
effects:
  - {move: 2, per: movement, of: self, as: movement_times}
uses: [Opportunity Attacks]
text: |
  Go up to {movement_times} times your Movement in spaces, by any route. Your first step provokes no
  [[Opportunity Attacks|opportunity attacks]].
examples:
  - title: Running for it
    story: |
      A {user.race} turns and runs, and gets up to {moved} spaces away.
    run: use
    illustration: yes
    given:
      user: {race: Kokiri}
      using: [Flee]
    expect: {moved: 14}
