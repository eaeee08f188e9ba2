# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Heavy Debris
keywords: [difficult terrain, rubble]
summary: |
  You cannot sprint or dodge, and movement is at {movement}.
section: Environmentals
severity: severe
movement: -1
prevents: [sprinting, dodging]
text: |
  You can neither sprint nor dodge, and every move is at {movement}. [[Light Debris]] is the milder kind.
