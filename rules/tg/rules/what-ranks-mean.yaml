# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: What Ranks Mean
keywords: [average stat, what is a good score, stat scale, legendary, phenomenal, is 3 a good stat,
  how strong is rank 4, normal person's stats]
summary: |
  In a Virtue or Attribute, rank 2 is average, 4 is phenomenal and 5 or more is legendary.
section: What Do The Numbers Mean?
text: |
  | Virtue or Attribute | Meaning |
  |---|---|
  | 1 | Below average |
  | 2 | Average |
  | 3 | Above average |
  | 4 | Phenomenal |
  | 5 or more | Legendary |

  The scale comes from [[Character Generation|starting characters]], who are meant to stand a little above
  others of their people. A new character's three Virtues, or three Attributes, are anything from an even
  3-2-2 to a lopsided 4-2-1, before a [[Human]]'s extra point.

  The same words describe the [[Difficulty|magnitude of a task]].
examples:
  - title: Below average can still succeed
    story: |
      The weakest pool, {pool}, passes even {difficulty} {percent} of the time.
    run: odds
    illustration: yes
    given: {pool: 1k1, difficulty: 1(6)}
    expect: {chance: 1/6}
  - title: An above-average task needs an above-average Virtue
    story: |
      An average Virtue keeps too few dice for {difficulty}, even at {pool}.
    run: odds
    illustration: yes
    given: {pool: 6k2, difficulty: 3(2)}
    expect: {chance: 0}
  - title: A Virtue alone is not enough
    story: |
      An above-average Virtue with a below-average Attribute [[Normalizing a Pool|normalizes]] to {pool}, and
      cannot pass {difficulty} either.
    run: odds
    illustration: yes
    given: {pool: 1k3, difficulty: 3(2)}
    expect: {pool: 2k2, chance: 0}
