# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Classes and Items Only Named
summary: |
  Where are the other classes, the named magic items and the rules for gaining levels? They are not in our
  sources.
about: [The Sage, Magic Items, Actions]
status: open
editorial: yes
problem: |
  The posts mention a soldier, other classes, a rod of fire and a cloak of invisibility, and describe none of
  them. Nor do they say how a level is gained.
reading: |
  The GM must supply them. We have made none up.
why: |
  They are not in the three posts that we drew on.
