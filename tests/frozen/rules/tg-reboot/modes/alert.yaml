# yaml-language-server: $schema=../../../schemas/tg-reboot/modes.json
name: Alert
keywords: [suspicious guard, wary guard]
summary: |
  The guard holds back an action, to search on the hider's turn.
section: Stealth
level: 2
uses: [Guard Modes, Stealth]
text: |
  The middle of the [[Guard Modes]], above [[Casual]] and below [[Alarmed]]. The guard holds back an action, and
  searches with it while the hider takes their turn.
