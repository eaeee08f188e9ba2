# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Darunia's Might
keywords: [skip recovery, attack twice with a heavy weapon]
summary: |
  Swing a Heavy weapon again without recovering, at a penalty.
section: Heavy Techniques
group: Heavy
type: passive
xp: 7
requires: [Power 5, Heavy 5]
modifiers:
  - {to: attacks, add: 1, if: {skill: Heavy}, when: unrecovered}
  - {to: attack pool, add: -1k1, if: {skill: Heavy}, when: unrecovered, as: penalty}
uses: [Recover, Attacks and Damage]
text: |
  You need not [[Recover]] between [[skill:Heavy]] attacks, but one made without recovering takes -1k1. Spend
  the action to recover as usual, and your next has no penalty.
