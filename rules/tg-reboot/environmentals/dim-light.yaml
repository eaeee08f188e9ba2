# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Dim Light
keywords: [low light, dusk, gloom, torchlight, twilight, bad lighting, poor light]
summary: |
  Every roll is at {all_rolls}.
section: Environmentals
severity: mild
all_rolls: -1
text: |
  In the gloom, every roll is at {all_rolls}. [[Darkness]] is worse.
