# yaml-language-server: $schema=../../../schemas/tg-reboot/modes.json
name: Alarmed
keywords: [hunting guard, guard spots me]
summary: |
  The guard hunts the hider, searches on both their turns, and spots them with a passed check.
section: Stealth
level: 3
spots: yes
uses: [Guard Modes, Stealth]
text: |
  The highest of the [[Guard Modes]], above [[Alert]]. The guard goes looking for the hider, and searches both
  on their own turn and on the hider's. If a guard who is already Alarmed passes a Perception check, the hider
  is spotted. [[rests on One Mode per Check]]
