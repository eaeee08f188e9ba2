# yaml-language-server: $schema=../../../schemas/tg-reboot/modes.json
name: Casual
keywords: [relaxed guard, unaware guard]
summary: |
  The guard searches once, on their own turn.
section: Stealth
level: 1
uses: [Guard Modes, Stealth]
text: |
  The calmest of the [[Guard Modes]]. The guard makes a single search, on their own turn. The next mode up is
  [[Alert]].
