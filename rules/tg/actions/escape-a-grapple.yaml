# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Escape a Grapple
keywords: [wriggle free, slip free, get out of a grab, escape a hold, get out of a grapple, squirm free,
  escape a grab]
summary: |
  Slip out of a hold with Wisdom, and step away.
section: Actions in Combat
action: single
roll: {attribute: Physical, virtue: Wisdom}
opposed_by: {attribute: Physical, virtue: Power}
scoring: outscore
peaceful: yes
effects:
  - {move: 1, of: self, as: spaces}
  - {ends: Grappling}
  - {ends: Grappling, of: self}
uses: [Opposed Checks, Grappling]
text: |
  Roll [[Physical]] [[Wisdom]] against the Physical [[Power]] of the foe that holds you. With more successes,
  you end the [[Grappling|grapple]] and move up to {spaces} spaces in any direction.

  To force your way out instead, see [[Break a Grapple]].
examples:
  - title: Level is not enough
    story: |
      A thief keeps {attack} against her captor's {defense}. Their totals are equal, so she stays caught.
    run: escape-grapple
    illustration: yes
    given:
      attack: [6, 3]
      defense: [5, 3]
    expect:
      free: no
  - title: The hold ends for both
    run: use
    illustration: yes
    given: {using: [Escape a Grapple], dice: [6], defense: [2]}
    expect: {moved: 1, ended: [Grappling, Grappling]}
