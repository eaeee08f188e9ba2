name: Difficulty
aliases: [Magnitude of Difficulty, Difficulty Rating]
keywords: [set a difficulty, how hard should a check be, DC, target number, puzzle design, odds, probability]
summary: |
  The successes needed decide who can do a task at all, and the threshold fine-tunes how hard it is for them.
section: What Do The Numbers Mean?
uses: [Unopposed Checks, What Ranks Mean]
text: |
  An [[Unopposed Checks|unopposed check]] has two dials.

  **Successes needed** give its magnitude. Without a skill, you keep dice for your Virtue alone, so the words
  for [[What Ranks Mean|ranks]] fit magnitudes too. Even a below-average character can manage one success.
  Three make an above-average task, which no luck or effort puts within an average character's reach.

  **The threshold** adjusts the task within its magnitude. A stone block at 2(3) is harder to push than one at
  2(2), but the same characters can move both. Asking for one more success shuts some of them out, so 3(2)
  counts as harder than either.

  Two cautions:

  - This scale is for checks with no skill. Skills add kept dice, so checks that use one should ask for more
    successes.
  - It is only a rough guide. With enough kept dice, 2(5) is far less likely than 3(2), though its magnitude
    is lower. These odds are easy to misjudge, so work them out for the characters you have in mind before you
    build a puzzle or an item on them.

  The authors promised firmer guidelines and never wrote them.
