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
  - title: A veteran's guard
    story: |
      A fighter with Physical {creature.attributes.physical} and Courage {creature.virtues.courage} has bought
      this twice, and defends with {defense_pool}.
    run: creature
    illustration: yes
    given:
      creature:
        virtues: {courage: 2}
        attributes: {physical: 3}
        techniques: [Battle-Hardened, Battle-Hardened]
    expect: {defense_pool: 5k4}
  - title: No help to a dodge
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 3}, techniques: [Battle-Hardened]}
      guard: acrobatics
    expect: {defense_pool: 3k1}
  - title: The last purchase
    story: |
      Bought {purchase} times, it has cost {total} XP in all, {xp} of that for the last.
    run: technique-cost
    given: {purchase: 3}
    expect: {xp: 15, total: 30}
