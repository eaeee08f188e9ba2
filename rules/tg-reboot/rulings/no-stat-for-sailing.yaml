# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: No Stat for Sailing
summary: |
  Which stat do you add to a sailing challenge? None: roll the lower skill alone.
about: [Sailing]
status: settled
problem: |
  Other rolls pair a stat with a skill. This one names two skills and no stat.
reading: |
  Roll the lower of Riding and Lore, and add nothing.
why: |
  That is what the rule says, and any stat would be our invention.
