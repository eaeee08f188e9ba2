# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Gust
keywords: [shooting in wind, breeze, shoot arrows in the wind, windy]
summary: |
  Ranged attacks are at {ranged_attacks}.
section: Environmentals
severity: mild
ranged_attacks: -2
text: |
  The wind tugs at anything in flight, so every ranged attack is at {ranged_attacks}. A [[Gale]] is worse.
