# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Environmental Penalties Add Up
summary: |
  Do the penalties of different environmentals add up? We say yes, and count them in dice.
about: [Environmentals, Darkness, Dim Light, Storm, Rain, Mist, Gust, Fog]
status: open
problem: |
  The penalties are bare numbers with no unit. Darkness includes Dim Light, and does not say if the two
  penalties stack. Rain and Mist have the very same effect.
options:
  - name: add up
    text: |
      Different environmentals add up, Darkness with its Dim Light and Rain with Mist, but each counts only
      once.
  - name: worst only
    text: |
      Each roll takes only the worst penalty that any one environmental gives it. Penalties to movement still
      add up.
    changes:
      - entry: Environmentals
        rewords:
          - {was: and those of different hazards add up, now: and a roll takes only the worst of them}
      - entry: Darkness
        rewords:
          - was: "with {combat_rolls} more on combat rolls and {perception} more on Perception"
            now: "but combat rolls are at {combat_rolls} and Perception is at {perception}"
          - {was: "On top of it,", now: "In place of its penalty,"}
why: |
  The penalties in water are in dice, and Storm bundles its parts in the same way. This is an inference, and a
  thin one.
text: |
  Either way, a penalty to a roll is in dice.
examples:
  - title: Fog after dark
    story: |
      In {hazards}, Perception is at {perception} dice.
    run: environment
    illustration: yes
    given: {hazards: [Darkness, Fog]}
    expect: {perception: -7}
  - title: Only the worst counts
    story: |
      The same night puts Perception at {perception} dice.
    run: environment
    illustration: yes
    readings: {Environmental Penalties Add Up: worst only}
    given: {hazards: [Darkness, Fog]}
    expect: {perception: -3}
