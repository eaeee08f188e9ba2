# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Hazardous Air
keywords: [poison gas, smoke, fumes, toxic air, bad air, miasma, breathe smoke, poisonous gas]
summary: |
  You take {damage} hearts of piercing damage each turn.
section: Environmentals
severity: severe
damage: 1/4
uses: [Piercing Damage]
text: |
  Each turn that you spend in it, you take {damage} hearts of [[Piercing Damage|piercing damage]].
