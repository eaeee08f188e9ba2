# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: The Spell List
aliases: [Sage Spells]
keywords: [how many LOZAS spells, utility spells, support caster]
summary: |
  The sage's spells are mostly tools, and even a master knows fewer than half of them.
section: The post on spells
uses: [The Sage]
text: |
  Few of a [[The Sage|sage's]] spells are attacks. The author likes casters who help the others shine, and hoped
  that a class of support spells could never dominate as Pathfinder's casters do. The list was meant as enough to
  start playtesting.

  | For | Spells |
  |---|---|
  | Fighting | [[Airblade]], [[Push]], [[Sleep]], [[Fear]] |
  | Protecting | [[Heal]], [[Magic Shield]], [[Counterspell]] |
  | Getting about | [[Levitate]], [[Water Walk]], [[Passwall]], [[Conjure Plank]], [[Floating Disk]] |
  | Finding out | [[See Through Wall]], [[Detect Hidden]], [[Speak with Plants and Animals]], [[Orb of Light]] |
  | Misleading | [[Ghost Sound]], [[Raise Fog]], [[Sphere of Darkness]] |
  | Commanding things | [[Telekinesis]], [[Control Fire]], [[Freeze Water]], [[Summon Animal]] |

  The groups are ours, for browsing only.
examples:
  - title: More than any sage can learn
    story: |
      The original list has {listed} spells, and a sage of level {level} knows {known} of them.
    run: spell-list
    given: {level: 10}
    expect: {listed: 23, known: 11}
