# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Rain
keywords: [drizzle, wet weather, raining]
summary: |
  Perception is at {perception}.
section: Environmentals
severity: mild
perception: -1
text: |
  Through the rain, Perception is at {perception}. A [[Storm]] is worse.
