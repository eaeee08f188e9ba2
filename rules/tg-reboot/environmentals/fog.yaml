# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Fog
keywords: [poor visibility, thick mist]
summary: |
  Perception is at {perception}.
section: Environmentals
severity: severe
perception: -3
text: |
  You can hardly see your own hand, so Perception is at {perception}. [[Mist]] is the milder kind.
