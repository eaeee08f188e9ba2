# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Brawler
keywords: [better punches, martial arts, fist fighting, monk, more unarmed damage]
summary: |
  Your unarmed attacks deal {damage} heart a success and keep any Virtue.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 2
requires: [Melee 3]
modifiers:
  - {to: increment, set: 1/2, as: damage, if: {weapon: Brawl}}
  - {to: virtue, add: [Courage, Power, Wisdom], if: {weapon: Brawl}}
uses: [Brawl, Attacks and Damage]
text: |
  Your [[Brawl|unarmed]] increment rises from {Brawl.damage} heart to {damage} heart. For those attacks, keep
  whichever you like of [[Power]], [[Wisdom]] and [[Courage]].
