# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Environmental Penalties Add Up
summary: |
  Penalties to rolls are dice, and those of different environmentals add up.
about: [Environmentals, Darkness, Dim Light, Storm, Rain, Mist, Gust, Fog]
status: open
problem: |
  The penalties are bare numbers with no unit. Darkness includes Dim Light, and does not say if the two
  penalties stack. Rain and Mist have the very same effect.
reading: |
  A penalty to a roll is in dice. Different environmentals add up, Darkness with its Dim Light and Rain with
  Mist, but each counts only once.
why: |
  The penalties in water are in dice, and Storm bundles its parts in the same way. This is an inference, and a
  thin one.
