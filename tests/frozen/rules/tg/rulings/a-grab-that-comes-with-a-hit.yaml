# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Grab That Comes With a Hit
summary: |
  Does a monster with Grapple roll to grab? No: any hit that does damage takes hold.
about: ["ability:Grapple", "action:Grapple"]
status: open
problem: |
  Does a monster with [[ability:Grapple]] roll to take hold? In the main text a [[action:Grapple|grapple]] is
  an action with a roll of its own, and this ability adds a grab to a hit.
reading: |
  Any attack of its own that does damage leaves both [[Grappling]], with no further roll. The victim gets free
  in the usual ways.
why: |
  The ability would add nothing if it needed the action. A shove or an escape does no damage, and is not a
  hit.
