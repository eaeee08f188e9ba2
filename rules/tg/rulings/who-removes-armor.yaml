# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Who Removes Armor
summary: |
  Who uses Remove Armor, and at what cost? The monster that has it uses it on a target, and the GM sets the
  cost.
about: ["ability:Remove Armor"]
status: open
problem: |
  Who uses [[ability:Remove Armor]], and what does it take? It stands among the abilities of monsters and
  speaks of a target, but gives no action, no roll and no end.
reading: |
  A monster that has it uses it on any creature with armor, and the change lasts until the GM ends it. The GM
  may also apply it to a monster whose armor the heroes pull off, as the [[Clawshot/Hookshot]] can.
why: |
  That follows its wording. It trades Mass for Movement one for one, as [[Wearing Armor|worn armor]] does, so
  it suits either use.
