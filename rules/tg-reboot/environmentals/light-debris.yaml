# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Light Debris
keywords: [shallow water, wading, rough ground]
summary: |
  You cannot sprint.
section: Environmentals
severity: mild
prevents: [sprinting]
text: |
  The footing is as awkward as water up to the knee, so you cannot sprint. [[Heavy Debris]] is worse.
