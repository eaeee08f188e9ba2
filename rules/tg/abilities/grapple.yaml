# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Grapple
keywords: [grabs on a hit, seize, baba serpent]
summary: |
  A hit from it also takes hold of the target.
taken_from: GM Resources
effects:
  - {condition: Grappling, after: damage, ruling: A Grab That Comes With a Hit}
  - {condition: Grappling, of: self, after: damage}
text: |
  When this monster hits, it also grabs, and both are [[Grappling]]. It has no need of the
  [[action:Grapple|Grapple action]]. [[rests on A Grab That Comes With a Hit]] The authors' example is the
  Baba Serpent.
examples:
  - title: Jaws that hold on
    story: |
      The bite takes {damage} hearts, and leaves both {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker: {name: A snapping vine, attacks: {name: Bite, pool: 3k3, damage: 1/2}, abilities: Grapple}
      attack: [6, 2, 1]
      defense: [4, 3, 2]
    expect: {damage: 1/2, inflicted: [Grappling], suffered: [Grappling]}
  - title: A shove is no bite
    run: use
    illustration: yes
    given:
      user: {name: A snapping vine, mass: 4, defense: 2k2, abilities: Grapple}
      using: Shove
      target: Chuchu
      dice: [6, 2]
      defense: [4, 3]
    expect: {spaces: 1, inflicted: [], suffered: []}
