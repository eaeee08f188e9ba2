# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Learning Techniques
aliases: [Techniques]
keywords: [how do I buy a technique, feats, special moves, prerequisites, active and passive techniques,
  learn a new technique, get new moves, how do techniques work, hidden skills, technique cost,
  technique requirements, unlock a technique, special attacks]
summary: |
  Buy a technique with XP once you meet its requirements.
section: Techniques
uses: [Character Advancement]
text: |
  Techniques are special attacks and abilities that you buy with [[Character Advancement|XP]]. Most require
  ranks in a related skill, and the more advanced require more. Some also require an Attribute, a Virtue, a
  race or another technique.

  - An **active** technique costs something to use, such as actions or MP.
  - A **passive** technique always applies.
examples:
  - title: A Moblin's specialty
    story: |
      {technique} is printed at {technique.xp} XP. It is a Heavy technique, so a {people} pays {xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Brutal Strike, people: Moblin}
    expect: {xp: 1}
