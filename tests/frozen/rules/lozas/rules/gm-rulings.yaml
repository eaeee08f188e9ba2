# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: GM Rulings
keywords: [on-the-fly modifiers, fleeing from a duel, house rules]
summary: |
  The GM is meant to grant bonuses, penalties and extra actions as tactics deserve.
section: The post on combat
text: |
  The GM may grant extra [[Actions|actions]], put a bonus or penalty on any roll, or bend a rule in mid-play. The
  game depends on it. Rules give a fight its structure and dice give it chaos, but rulings are what reward good
  tactics and punish bad ones.

  For instance, there is no rule for attacks of opportunity. Yet when anyone, player or NPC, leaves themselves
  open, the GM can allow one. A duelist who turns and runs should expect a blow in the back.
