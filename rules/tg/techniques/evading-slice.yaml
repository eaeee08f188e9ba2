# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Evading Slice
keywords: [attack after a dodge, flurry rush, dodge counter]
summary: |
  Once a round, answer a perfect dodge with a free Back Slice.
section: Melee Techniques
group: Melee
type: passive
xp: 3
requires: [Melee 3, Back Slice]
effects:
  - {allows: Back Slice, of: self, after: being missed, if: {guard: acrobatics}}
uses: [Back Slice, Acrobatic Defense]
text: |
  Once a round, when you avoid an attack completely by [[Acrobatic Defense|acrobatic defense]]
  ([[Active Defense|Active]] or [[Total Defense|Total]]), you get a free [[Back Slice]] on the attacker. It
  counts as one that you had held ready for that attack. If you succeed, you still get to move as usual.
examples:
  - title: A clean dodge
    story: |
      The {weapon} scores {successes} successes, so the acrobat gets a free {follow_up}.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {wisdom: 2}
        attributes: {physical: 2}
        skills: {acrobatics: 2}
        techniques: [Evading Slice]
      guard: acrobatics
      weapon: Axe
      attack: [4, 3, 1]
      defense: [5, 3, 2]
    expect: {successes: 0, follow_up: [Back Slice]}
  - title: Nothing from a passive defense
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Evading Slice]}
      weapon: Axe
      attack: [2]
      defense: [5]
    expect: {follow_up: none}
