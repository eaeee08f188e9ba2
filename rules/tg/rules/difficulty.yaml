# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Difficulty
aliases: [Magnitude of Difficulty, Difficulty Rating]
keywords: [set a difficulty, how hard should a check be, DC, target number, puzzle design, odds, probability,
  chance of success, heat map, spreadsheet, easy or hard task, how many successes do I need, difficulty class,
  how hard is it, choose a target number]
summary: |
  The successes needed decide who can do a task at all, and the threshold fine-tunes how hard it is for them.
section: What Do The Numbers Mean?
uses: [Unopposed Checks, What Ranks Mean]
text: |
  An [[Unopposed Checks|unopposed check]] has two dials.

  **Successes needed** give its magnitude. Without a skill, you keep dice for your Virtue alone, so the words
  for [[What Ranks Mean|ranks]] fit magnitudes too. Even a below-average character can manage one success. A
  task that needs three is above average: an average character keeps too few dice for it, and no luck will
  help.

  **The threshold** adjusts the task within its magnitude. A stone block at 2(3) is harder to push than one at
  2(2), but the same characters can move both. Asking for one more success shuts some of them out, so 3(2)
  counts as harder than either.

  Two cautions:

  - This scale is for checks with no skill. Skills add kept dice, so checks that use one should ask for more
    successes.
  - It is only a rough guide. With enough kept dice, 2(5) is far less likely than 3(2), though its magnitude
    is lower. These odds are easy to misjudge, so check them for the characters you have in mind before you
    build a puzzle or an item on them. The table of odds below takes the place of the authors'
    spreadsheet.

  The authors promised firmer guidelines and never wrote them.
examples:
  - title: The lighter block
    story: |
      An average character pushes with {pool}, and moves a block of {difficulty} {percent} of the time.
    run: odds
    illustration: yes
    given: {pool: 2k2, difficulty: 2(2)}
    expect: {chance: 25/36}
  - title: The heavier block
    story: |
      At {difficulty} the same character can still do it, {percent} of the time.
    run: odds
    illustration: yes
    given: {pool: 2k2, difficulty: 2(3)}
    expect: {chance: 4/9}
  - title: Too weak for either block
    story: |
      With below-average [[Power]], even the best [[Physical]] gives {pool}, which cannot pass {difficulty}.
    run: odds
    illustration: yes
    given: {pool: 6k1, difficulty: 2(2)}
    expect: {chance: 0}
  - title: A greater magnitude shuts you out
    story: |
      The threshold of {difficulty} is low, yet the average {pool} has no chance at all.
    run: odds
    illustration: yes
    given: {pool: 2k2, difficulty: 3(2)}
    expect: {chance: 0}
  - title: A high threshold is the harder task
    story: |
      An above-average {pool} passes {difficulty} only {percent} of the time.
    run: odds
    illustration: yes
    given: {pool: 3k3, difficulty: 2(5)}
    expect: {chance: 7/27}
  - title: The greater magnitude is the easier task
    story: |
      The same {pool} passes {difficulty} {percent} of the time.
    run: odds
    illustration: yes
    given: {pool: 3k3, difficulty: 3(2)}
    expect: {chance: 125/216}
