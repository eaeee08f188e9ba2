# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Split
keywords: [divide, splits when killed, bari, biri]
summary: |
  When it dies, smaller monsters take its place, unless the blow was overwhelming.
taken_from: GM Resources
effects:
  - {spawns: Y, per: X, after: defeat, unless: {overkill: 1}}
text: |
  A monster lists this with a number, X, and another monster, Y. When it dies, X of Y appear. None do if the
  blow left it {effects.1.unless.overkill} heart or more below zero.

  A [[monster:Zol]] splits into [[monster:Gel|Gels]]. The authors also have a Bari split into {2} Biri, and we
  have the numbers of neither.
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
