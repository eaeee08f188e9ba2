# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Stealth
keywords: [sneak past guards, spotted, line of sight, cover, shadows]
summary: |
  Roll Agility + Stealth against Wits + Perception; until you are spotted, only area effects can target you.
section: Stealth
uses: [Guard Modes]
text: |
  The hider rolls Agility + Stealth, and the searcher rolls Wits + Perception. The rule mentions a table of
  modifiers, which we do not have.

  - Until you are [[Guard Modes|spotted]], nothing but an area effect can target you.
  - Nobody can block your attack from hiding. A target who lives through it spots you at once.
  - For line of sight, draw a straight line between hider and searcher, and see what it crosses.
  - Shadows count as cover.
