# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Boomerang
keywords: [gale boomerang, fetch items, stun at range, does the boomerang come back, throw a boomerang]
summary: |
  Stuns, comes back and deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Courage
damage: 1/4
range: 20
properties: [Thrown, Special, Returning, Stunning]
differs:
  - field: range
    reason: |
      It is shaped to fly, which gives it extra range.
uses: [Attacks and Damage, Thrown, Returning, Stunning]
text: |
  Its shape carries it farther than other [[Thrown]] weapons.
