# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Defending
aliases: [Defense, Defence]
keywords: [how do I defend, defense roll, what do I roll when attacked, avoid damage, armor class,
  active or passive, defend myself, being attacked, kinds of defense, defense options, how not to get hit,
  what do I roll against an attack, who can defend, enemy attacks me, do I roll to defend, best way to defend]
summary: |
  You always get a passive defense, and can spend an action on a better, active one.
section: Combat
uses: [Passive Defense, Active Defense, Attacks and Damage]
text: |
  What you roll against an attack depends on how you prepared.

  | Defense | Costs | Covers | You roll |
  |---|---|---|---|
  | [[Passive Defense]] | Nothing | Any attack | [[Physical]], with your choice of [[Courage]] or [[Wisdom]] |
  | [[Active Defense]] | A single action | One foe that you name | [[skill:Shield]], [[Acrobatics]] or your passive pool [[rests on Reading Active Defense]] |
  | [[Total Defense]] | A double action | Every foe | As for Active Defense |

  A skill improves your odds and brings a benefit of its own: a [[Shield Defense|shield]] soaks up damage, and
  a [[Acrobatic Defense|dodge]] moves you.

  With any defense, tied dice are yours. If you keep more dice than the attacker, each spare one cancels one
  of the attacker's successes.
examples:
  - title: A die to spare
    story: |
      The attacker wins every pair, but the defender kept more dice. Only {successes} of the attacker's
      successes stands.
    run: opposed
    illustration: yes
    given:
      attack: [6, 5]
      defense: [4, 3, 1]
    expect:
      successes: 1
      defender_successes: 1
