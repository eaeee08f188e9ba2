# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Mist
keywords: [haze, light fog]
summary: |
  Perception is at {perception}.
section: Environmentals
severity: mild
perception: -1
text: |
  A haze blurs everything, so Perception is at {perception}. [[Fog]] is worse.
