# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: No Lift Means Falling
summary: |
  What does a buoyancy of -9.81 mean? It means that you fall.
about: [Flying Combat]
status: settled
editorial: yes
problem: |
  Every other buoyancy is a small whole number, and the effect of a mount's load has no figures.
reading: |
  We keep the number as printed, and read it as falling. The Sage judges loads.
why: |
  It is the acceleration of gravity, in meters per second squared.
