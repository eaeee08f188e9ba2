# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Wind and Current
aliases: [Constant Knockback]
keywords: [strong wind, river, swept away, rapids, swim against a current, walk against the wind]
summary: |
  Strong wind or water forces a check on every action; fail it, and you cannot move that action.
section: Wind and Current
text: |
  A strong wind or current is a **constant knockback** in the direction that it flows.

  - On every action that you spend in it, make a knockback check against its strength.
  - If you fail, you get no movement on that action.
  - Pass or fail, you cannot sprint.
