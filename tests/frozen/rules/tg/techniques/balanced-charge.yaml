# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Balanced Charge
keywords: [charge without penalty, safe charge]
summary: |
  Charging no longer weakens your defense.
section: Melee Techniques
group: Melee
type: passive
xp: 3
requires: [Courage 2, Wisdom 2, Melee 2 or Heavy 2]
modifiers:
  - {to: ignored, add: Charge}
uses: ["action:Charge"]
text: |
  You take no penalty to defense for making a [[action:Charge]].
