# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: The Attack Equation
aliases: [Attack Equation]
keywords: [damage formula, Epic of Hyrule damage, calculator program, damage equation,
  how is damage worked out]
summary: |
  Every attack deals (RAD + BAN) − (ADD + RDD). [[rests on Defense Always Counts]]
section: Defending
uses: [Attacking, Defending]
text: |
  **(RAD + BAN) − (ADD + RDD) = FAV**

  | Term | What it is |
  |---|---|
  | [[RAD]] | The attacker's d20 |
  | [[BAN]] | The attack power of the attacker's race |
  | [[ADD]] | The defender's armor |
  | [[RDD]] | The defender's d10 |
  | [[FAV]] | The damage dealt |

  It settles every hit, by a hero or by an [[Enemies|enemy]], and is the heart of each battle.
  [[rests on Defense Always Counts]] If the defense is the greater, the hit deals nothing.
  [[rests on No Negative Damage]] DMs were once given a QBasic program that rolled the dice and did the sum.
examples:
  - title: A strong hit
    story: |
      A hero with a BAN of {ban} rolls {rad}. The enemy has an ADD of {add}, rolls {rdd}, and takes {fav} damage.
    run: attack
    illustration: yes
    given: {rad: 17, ban: 4, add: 2, rdd: 6}
    expect: {fav: 13}
  - title: A hit that does nothing
    story: |
      The same hero rolls {rad}, and the enemy rolls {rdd}. The defense is the greater, so the FAV is {fav}.
    run: attack
    illustration: yes
    given: {rad: 6, ban: 4, add: 2, rdd: 10}
    expect: {fav: 0}
