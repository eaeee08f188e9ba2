# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Total Defense
aliases: [Total Defence, Full Defense]
keywords: [defend against everyone, surrounded, turtle, all-out defense, defend against several attackers,
  only defend this turn]
summary: |
  An active defense against every attacker until your next turn.
section: Actions in Combat
action: double
check: none
effects:
  - {begins: in total defense, readies: every foe, of: self, duration: 1 round}
  - {move: 1/2, per: movement, of: self}
uses: [Active Defense, Shield Defense, Acrobatic Defense]
text: |
  This works as [[Active Defense]] does, but you name no foe. The defense that you choose meets every attack
  on you until your next turn.
examples:
  - title: Beset on all sides
    story: |
      A {user.race} is {begun} for {rounds} rounds, and may move {moved} spaces as she takes it up.
    run: use
    illustration: yes
    given:
      user: {race: Hylian}
      using: [Total Defense]
    expect: {begun: [in total defense], readied: [every foe], rounds: 1, moved: 3}
