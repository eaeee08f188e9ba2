# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Unwritten Techniques
keywords: [missing techniques, ideas for techniques, sword beam, jump strike, ending blow, great spin,
  tiger scrolls]
summary: |
  Techniques that the authors listed as ideas and never wrote.
section: Brainstorming section
standing: unwritten
text: |
  The authors listed these as ideas. Only the linked ones have rules.

  - **The Tiger Scrolls of *The Minish Cap*:** Dash Attack, Down Thrust, Great Spin Attack, Peril Beam, Rock
    Breaker, Roll Attack, [[Spin Attack]] and Sword Beam.
  - **The Hidden Skills of *Twilight Princess*:** [[Back Slice]], Ending Blow, Great Spin, [[Helm Splitter]],
    Jump Strike, [[Mortal Draw]] and [[Shield Attack]].
  - **Their own:** Chu Chu Refiner and Magic Infuser.

  To write one for your table, see [[Designing Techniques]].
