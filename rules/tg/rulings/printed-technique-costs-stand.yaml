# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Printed Technique Costs Stand
summary: |
  What if a technique's price is outside the authors' own guideline? You still pay it.
about: [Designing Techniques, Battle-Hardened, Blin]
status: settled
editorial: yes
problem: |
  The authors advise prices from {game.technique_xp.least} to {game.technique_xp.most} XP. [[Battle-Hardened]]
  climbs to {Battle-Hardened.xp.3}, and a [[Blin]]'s discount can go below the lower figure.
reading: |
  Pay the printed price, less any discount.
why: |
  The range is advice for designers, not a rule.
