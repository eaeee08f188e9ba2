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
  counts as one that you had held ready for them. If you succeed, you still get your usual move.
