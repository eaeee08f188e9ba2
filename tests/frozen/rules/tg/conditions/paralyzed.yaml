# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Paralyzed
aliases: [Paralysis, Paralyze, Paralysed]
keywords: [cannot move, petrified, held still, redead scream, paralytic]
summary: |
  You are helpless, and cannot move, speak or cast.
section: Special Conditions
modifiers:
  - {to: actions, times: 0}
includes: Helpless
uses: [Helpless]
text: |
  You are [[Helpless]], and cannot take any action that needs your body to move at all. That rules out speech
  and magic too.
