# yaml-language-server: $schema=../../../schemas/tg-reboot/environmentals.json
name: Darkness
keywords: [fighting in the dark, pitch black, night, penalty in the dark, no light, cannot see]
summary: |
  Dim Light, with {combat_rolls} more on combat rolls and {perception} more on Perception.
  [[rests on Environmental Penalties Add Up]]
section: Environmentals
severity: severe
includes: [Dim Light]
combat_rolls: -3
perception: -3
uses: [Dim Light]
text: |
  [[Dim Light]] applies. On top of it, combat rolls are at {combat_rolls} and Perception is at {perception}.
  [[rests on Environmental Penalties Add Up]]
examples:
  - title: The torch goes out
    story: |
      With Dim Light counted in, combat rolls are at {combat} dice, Perception at {perception}, and all else at
      {other_rolls}.
    run: environment
    given: {hazards: [Darkness]}
    expect: {combat: -4, perception: -4, other_rolls: -1}
