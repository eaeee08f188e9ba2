# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Which Techniques a Blin Gets Cheaper
summary: |
  Which techniques does a Blin's discount cover? We go by the list that each is printed in.
about: [Blin, Bokoblin, Moblin, Bulblin, Lunging Strike, Balanced Charge, Charge Attack Mastery]
status: settled
problem: |
  A Blin's discount covers a "specialty", but some techniques in the Melee list accept the Heavy skill too.
  [[Lunging Strike]] is printed in both lists.
options:
  - name: by list
    text: |
      Go by the list. [[Balanced Charge]] and [[Charge Attack Mastery]] are cheaper for Bokoblins alone, and
      [[Brawler]] for nobody.
  - name: by skill
    text: |
      A technique also counts if it can be learned through your specialty's skill. So Moblins save on both
      charge techniques too, and Bokoblins on Brawler.
    changes:
      - {entry: Balanced Charge, group: [Melee, Heavy]}
      - {entry: Charge Attack Mastery, group: [Melee, Heavy]}
      - {entry: Brawler, group: [Miscellaneous, Melee]}
      - entry: "lineage:Bokoblin"
        rewords:
          - {was: each technique of that group, now: each technique that can be learned through that skill}
      - entry: Moblin
        rewords:
          - {was: each technique of that group, now: each technique that can be learned through that skill}
why: |
  The lists are the only grouping that the original gives, and the two printings of Lunging Strike say the
  same thing.
text: |
  Either way, Lunging Strike is one technique, cheaper for both Bokoblins and Moblins.
examples:
  - title: Not on a Moblin's list
    story: |
      A {people} pays {xp} XP for {technique}.
    run: technique-cost
    given: {technique: Balanced Charge, people: Moblin}
    expect: {xp: 3}
  - title: A Moblin's skill
    story: |
      The same {people} pays {xp} XP.
    run: technique-cost
    readings: {Which Techniques a Blin Gets Cheaper: by skill}
    given: {technique: Balanced Charge, people: Moblin}
    expect: {xp: 2}
