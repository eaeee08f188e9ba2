# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Every Spell Takes a Check
summary: |
  Can any spell be cast without a roll? No, each one takes a Magic check.
about: [Casting Spells, Magic and Songs]
status: settled
editorial: yes
problem: |
  Two passages give every spell a check. A third says only that most spells and songs have one.
reading: |
  Every spell takes a check. Only songs sometimes go without.
why: |
  Each spell in the list prints one.
