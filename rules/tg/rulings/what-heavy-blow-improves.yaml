# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Heavy Blow Improves
summary: |
  What does Heavy Blow improve, if no Heavy weapon has Knockback? Only the techniques that add it.
about: [Heavy Blow]
status: settled
problem: |
  It improves Heavy attacks that have [[property:Knockback]], and no listed Heavy weapon does.
reading: |
  It improves [[Brutal Strike]] and [[Staggering Blow]], and does nothing for a plain swing.
why: |
  Those are the only Heavy attacks with a rating to raise.
