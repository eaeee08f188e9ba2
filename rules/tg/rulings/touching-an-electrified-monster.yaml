# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Touching an Electrified Monster
summary: |
  Does armor stop an Electrified monster's shock, and does blocking it hurt? No to both.
about: ["ability:Electrified", Shield Defense]
status: open
problem: |
  When does [[ability:Electrified]] shock someone, and does armor help? The ability speaks only of hitting the
  monster. [[Shield Defense]] warns that touching an electrified attack may matter, and gives no rule for it.
reading: |
  An Edged attack with at least one success brings the shock, once, even if it downs the monster. Armor takes
  nothing off it. Blocking the monster's own attack brings none, unless the GM says so.
why: |
  Armor reduces attacks, and the shock is not one. Any rule for blocking would be our invention.
