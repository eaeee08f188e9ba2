# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Battle-Hardened
keywords: [better passive defense, veteran, harder to hit]
summary: |
  Each purchase adds {bonus} to your passive defense.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: [5, 10, 15]
requires: [Physical 3]
modifiers:
  - {to: defense pool, add: +1k1, per: purchase, if: {guard: [passive, unskilled]}, as: bonus}
uses: [Passive Defense]
text: |
  A veteran's feel for a fight adds {bonus} to your [[Passive Defense]] rolls. You can buy this up to three
  times: for {xp.1} XP, then {xp.2} XP, then {xp.3} XP.
examples:
  - title: The last purchase
    story: |
      Bought {purchase} times, it has cost {total} XP in all, {xp} of that for the last.
    run: technique-cost
    given: {purchase: 3}
    expect: {xp: 15, total: 30}
