# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor Penalties in Full
summary: |
  Medium and heavy armor cost rolled and kept dice on both Stealth and Acrobatics, and Movement too.
about: [Wearing Armor, Wearing Heavy Armor, Stealth, Acrobatics]
status: settled
problem: |
  The combat rules have armor cost Movement, and both rolled and kept dice on two skills. The headings of the
  armor list mention only Mass and a bare number off Acrobatics.
reading: |
  Medium armor gives {game.armor_classes.medium.penalty} and heavy armor {game.armor_classes.heavy.penalty},
  to [[Stealth]] and [[Acrobatics]] alike. Each point of Mass added is a point of Movement lost.
why: |
  The combat rules state the whole thing in pool notation, and the headings read as shorthand for it.
