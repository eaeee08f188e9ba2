# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Defense Always Counts
summary: |
  Does a target with no armor still roll its d10? We say yes: the FAV is always the damage after defense.
about: [Attacking, Defending, The Attack Equation, Final Attack Value, Rolled Defense Digit]
status: settled
problem: |
  The rule on attacking calls RAD + BAN the FAV, and has a target with no armor or shield take all of it. The
  equation takes off ADD and RDD first. The text also speaks of a first roll and of a roll for damage, as if
  there were more.
options:
  - name: always
    text: |
      Follow the equation. The d10 counts with or without armor.
  - name: only in armor
    text: |
      A target with no ADD does not roll, and takes the whole of RAD + BAN.
    changes:
      - entry: Defending
        rewords:
          - was: and the d10 counts even if you wear no armor
            now: "but if you wear no armor you do not roll, and take the whole hit"
          - {was: "Roll a d10, add your armor", now: "If you wear armor, roll a d10, add your armor"}
      - {entry: Attacking, rewords: [{was: The target then, now: A target in armor then}]}
      - entry: The Attack Equation
        rewords:
          - {was: Every attack deals, now: An attack on someone in armor deals}
          - was: If the defense is the greater
            now: A target with no ADD rolls no RDD. If the defense is the greater
      - entry: Final Attack Value
        rewords:
          - {was: "less [[ADD]] and [[RDD]]", now: "less [[ADD]] and [[RDD]] if the defender wears armor"}
      - entry: Rolled Defense Digit
        rewords:
          - {was: "when [[Defending]]", now: "when [[Defending]] in armor"}
why: |
  The equation comes later and is given for every attack. The worked example takes off both defenses too.
text: |
  Either way, an attack has one d20, and no separate roll for damage.
examples:
  - title: Ducking without armor
    story: |
      An unarmored target still rolls, and takes {fav} damage.
    run: attack
    illustration: yes
    given: {rad: 12, ban: 3, rdd: 6}
    expect: {fav: 9}
  - title: The full blow
    story: |
      The same attack deals {fav} damage.
    run: attack
    illustration: yes
    readings: {Defense Always Counts: only in armor}
    given: {rad: 12, ban: 3, rdd: 6}
    expect: {fav: 15}
