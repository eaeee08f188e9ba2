# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Light Debris
keywords: [shallow water, wading, rough ground]
summary: |
  You cannot sprint.
section: Environmentals
severity: mild
prevents: [sprinting]
text: |
  Footing as awkward as water up to the knee. You cannot sprint. Compare [[Heavy Debris]].
