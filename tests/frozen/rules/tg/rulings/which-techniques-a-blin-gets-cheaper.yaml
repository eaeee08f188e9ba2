# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Which Techniques a Blin Gets Cheaper
summary: |
  The discount follows the list that a technique is printed in, and Lunging Strike is in two.
about: [Blin, Bokoblin, Moblin, Bulblin, Lunging Strike, Balanced Charge, Charge Attack Mastery]
status: settled
problem: |
  A Blin's discount covers a "specialty", but some techniques in the Melee list accept the Heavy skill too.
  [[Lunging Strike]] is printed in both lists.
reading: |
  Go by the list. Lunging Strike is one technique, cheaper for both Bokoblins and Moblins. [[Balanced Charge]]
  and [[Charge Attack Mastery]] are cheaper for Bokoblins alone, and [[Brawler]] for nobody.
why: |
  The lists are the only grouping that the original gives, and the two printings of Lunging Strike say the
  same thing.
