# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Gale
keywords: [high wind, windstorm, hurricane, sandstorm]
summary: |
  Ranged attacks always miss, movement is at {movement}, and every action takes a check against the wind.
section: Environmentals
severity: severe
movement: -1
prevents: [ranged hits]
knockback: yes
uses: [Wind and Current]
text: |
  No ranged attack can hit, and every move is at {movement}. The wind is a
  [[Wind and Current|constant knockback]], as strong as its speed. A [[Gust]] is the milder kind.
