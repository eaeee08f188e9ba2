# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Split
keywords: [divide, splits when killed, bari, biri]
summary: |
  When it dies, smaller monsters take its place, unless the blow was overwhelming.
taken_from: GM Resources
effects:
  - {spawns: Y, per: X, after: defeat, unless: {overkill: 1}}
text: |
  When the monster dies, others burst out of it. Its entry says how many (X) and of which kind (Y). None
  appear if the blow left it {effects.1.unless.overkill} heart or more below zero.

  A [[monster:Zol]] splits into [[monster:Gel|Gels]]. The authors also have a Bari split into {2} Biri, but
  neither of those was in our excerpts.
examples:
  - title: Not quite hard enough
    story: |
      A blow leaves a {creature} {overkill} hearts below zero, and out come {spawned}.
    run: moment
    illustration: yes
    given: {creature: Zol, moment: defeat, overkill: 3/4}
    expect: {spawned: [Gel, Gel]}
  - title: Flattened
    story: |
      At {overkill} hearts below zero, nothing is left to split.
    run: moment
    illustration: yes
    given: {creature: Zol, moment: defeat, overkill: 1}
    expect: {spawned: []}
