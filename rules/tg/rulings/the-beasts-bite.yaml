# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Beast's Bite
keywords: [beast damage, how long does the beast form last]
summary: |
  What does the Mambo beast deal, and how long does it last? The GM sets its damage, and it stays until it
  changes back.
about: [Mambo of The Beast]
status: open
problem: |
  The beast has an attack pool but no damage increment, and loses its combat skills. The form has no duration.
reading: |
  It attacks with the printed pool and no skill, and lasts until the character changes back. The GM sets the
  increment; the nearest guide is [[Brawl]], at {Brawl.damage} hearts.
why: |
  Changing back is the only ending given. Nothing in the song points to an increment.
