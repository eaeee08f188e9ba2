# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Missing Core
summary: |
  Where are the reboot's stats, skills and dice rules? They were not among our sources, and the first edition's
  do not stand in for them.
about: [Terms Without Rules, Learning, Training]
status: open
editorial: yes
problem: |
  The section that we drew on does not define the stats, the skills, SP, Traits, the virtue bonus, successes or
  encumbrance.
reading: |
  Take them from the reboot's core rules, which are public. The calculators take them as inputs. We read the Sage
  as the GM, a price in "r" as rupees, and an amount in "H" as hearts.
why: |
  The first edition cannot fill the gap: its stats have other names, and its turn has two actions where this
  game has {game.actions_per_turn}.
