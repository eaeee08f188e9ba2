# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Attacks
aliases: [Armor Class, Attack Roll]
keywords: [AC, roll to hit, target number, natural 20, does a 20 always hit]
summary: |
  Roll a d20 against the target's armor class; a 20 always hits.
section: The post on combat
uses: [Critical Hits, Called Shots]
text: |
  Roll a d20. You hit if it reaches the target's **armor class**. [[rests on Meeting the Armor Class]] A 20
  always hits, and may be a [[Critical Hits|critical hit]].

  The game has few bonuses or penalties to track, so armor classes stay low. The author expected the highest to
  fall between 18 and 24.
examples:
  - title: A plain hit
    story: |
      A soldier whose sword deals {weapon} rolls {roll} against armor class {armor_class}. He hits for {damage}.
    run: attack
    illustration: yes
    given: {armor_class: 13, weapon: 1d8, roll: 13, dice: [5]}
    expect: {hit: yes, critical: no, damage: 5}
