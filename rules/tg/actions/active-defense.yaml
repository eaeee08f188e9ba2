# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Active Defense
aliases: [Active Defence, Unskilled Active Defense]
keywords: [defend action, guard, ready a defense, move without provoking, z-targeting,
  take a defensive stance, spend an action to defend, lock on]
summary: |
  Guard against one foe until your next turn, and move {movement_times} of your Movement without provoking.
section: Actions in Combat
action: single
guard: unskilled
check: none
effects:
  - {move: 1/2, per: movement, of: self, as: movement_times}
  - {readies: one foe, of: self, duration: 1 round}
uses: [Shield Defense, Acrobatic Defense, Defending]
text: |
  Name one foe and one of the defenses below. Until your next turn, it replaces your [[Passive Defense]]
  against all of that foe's attacks. [[rests on Reading Active Defense]]

  - **Unskilled:** roll your passive pool. In every other way it is an active defense.
    [[rests on Reading Active Defense]]
  - **[[Shield Defense|Shield]]:** roll [[skill:Shield]] with [[Courage]], and reduce the damage by your
    shield.
  - **[[Acrobatic Defense|Acrobatic]]:** roll [[Acrobatics]] with [[Wisdom]], and move away.
    [[rests on Reading Active Defense]]
  - **Another** that a technique gives you, such as [[Parry]]. The technique has its rules.

  Whichever you pick, tied dice are yours. If you keep more dice than the attacker, each spare one cancels one
  of the attacker's successes.

  As part of this action you may move up to {movement_times} of your Movement, rounded down.
  [[rests on Half Movement Rounds Down]] Any [[action:Move|Move]] that you take later this turn is also at
  {movement_times} speed. Neither provokes [[Opportunity Attacks|opportunity attacks]].
examples:
  - title: Backing away
    story: |
      As she readies her defense, a {user.race} may move {moved} spaces and provoke nothing.
    run: use
    illustration: yes
    given:
      user: {race: Kokiri}
      using: [Active Defense]
    expect: {moved: 3, readied: [one foe], rounds: 1}
