# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Double Action
keywords: [tower shield, shield needs total defense]
summary: |
  The shield helps only when you spend your whole turn on Total Defense.
section: Additional Possible Armor/Shield Qualities
applies_to: shield
modifiers:
  - {to: guard, set: unskilled, if: {guard: shield}, unless: {you: in total defense}}
uses: [Total Defense]
text: |
  It is less a shield than a wall to crouch behind. It does nothing for you unless you spend both of your
  turn's actions on [[Total Defense]].
