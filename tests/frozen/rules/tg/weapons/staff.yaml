# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Staff
keywords: [quarterstaff, bo, stick, bo staff]
summary: |
  A two-handed pole that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/2
properties: [Blunt, Balanced, Two-Handed]
uses: [Attacks and Damage, Blunt, Balanced, Two-Handed]
text: |
  A fighting staff, held in both hands.
