# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Designing Techniques
keywords: [homebrew a technique, make my own technique, how much should a technique cost, tech points,
  custom technique, invent a technique]
summary: |
  The authors' advice on what a new technique should require and cost.
section: Brainstorming section
standing: design note
text: |
  Choose the skill rank for a new technique by who should be able to learn it:

  | Rank | Suits someone who is |
  |---|---|
  | 1 | barely competent |
  | 2 | fairly confident |
  | 3 | at least a little specialized |
  | 4 | very capable, and dedicated enough to have spent XP on the skill since creation |
  | 5 | an impressive expert |
  | 6 | a true master |

  To keep a strong technique from new characters, ask for high skills or Attributes, and not for a steep
  price. For the price, aim for {game.technique_xp.least} to {game.technique_xp.most} XP.

  The authors kept one idea in reserve: "Tech points", to be paid for each use of an active technique. They
  would add it if techniques crowded out plain attacks or turned out too strong.
