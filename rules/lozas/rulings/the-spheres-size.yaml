# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: The Sphere's Size
summary: |
  Is the Sphere of Darkness measured by its radius or its diameter? We say the diameter.
about: [Sphere of Darkness]
status: open
problem: |
  The spell is a {Sphere of Darkness.area}, which could mean its radius or its diameter.
reading: |
  It is the diameter.
why: |
  The author says radius where that is meant, in [[Raise Fog]] and [[Orb of Light]]. This is an inference, and a
  thin one.
