# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Loading a Slingshot
keywords: [reload a seed shooter, how long to reload]
summary: |
  How long does a Slingshot or Seed Shooter take to load? It is a free action, as for a Bow.
about: [Load, Slingshot, Seed Shooter]
status: settled
problem: |
  Every launcher must be loaded, but of the listed ones only the [[Bow]] and the [[Crossbow]] are given a time.
reading: |
  Loading is free unless the weapon is [[Heavy (ranged)|Heavy]].
why: |
  That property is the one difference between the Bow and the Crossbow, and it accounts for the Crossbow's action.
