# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Defending
keywords: [avoid an attack, defense roll, reduce damage with armor]
summary: |
  Roll a d10, add your armor, and take that much off the attack.
section: Defending
uses: [The Attack Equation]
text: |
  When attacked, roll a d10 to see how well you dodge. This is your [[Rolled Defense Digit]] (RDD). Any armor
  that you wear blocks a fixed amount too, its [[Armor Defense Digit]] (ADD). Both come off the damage, and
  the d10 counts even if you wear no armor. [[rests on Defense Always Counts]]
examples:
  - title: Armor takes the worst of it
    story: |
      An enemy attacks with a RAD of {rad} and a BAN of {ban}. Your armor has an ADD of {add}, and your RDD is
      {rdd}. You take {fav} damage.
    run: attack
    illustration: yes
    given: {rad: 9, ban: 3, add: 5, rdd: 1}
    expect: {fav: 6}
