# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Break a Grapple
keywords: [break free, get out of a grab, break a hold, throw off, break out of a grapple, break a grab]
summary: |
  Force your way out of a hold with Courage or Power, and push the foe away.
section: Actions in Combat
action: single
roll: {attribute: Physical, virtue: [Courage, Power]}
opposed_by: {attribute: Physical, virtue: Power}
scoring: outscore
peaceful: yes
effects:
  - {push: 1, as: spaces}
  - {ends: Grappling}
  - {ends: Grappling, of: self}
uses: [Opposed Checks, Grappling, Forced Movement]
text: |
  Roll [[Physical]] with [[Courage]] or [[Power]] against the Physical Power of the foe that holds you. With
  more successes, you end the [[Grappling|grapple]] and may push the foe {spaces} spaces in any direction.
  [[Forced Movement|Mass adjusts]] that distance.

  To slip out with Wisdom instead, see [[Escape a Grapple]].
examples:
  - title: Shaking off a scrub
    story: |
      A {source} breaks a {target}'s hold, and flings it {spaces} spaces.
    run: break-grapple
    illustration: yes
    given:
      attack: [6, 4, 2]
      defense: [5, 4]
      source: Hylian
      target: Deku Scrub
    expect:
      free: yes
      spaces: 2
  - title: The hold ends for both
    run: use
    illustration: yes
    given: {using: [Break a Grapple], dice: [6], defense: [2]}
    expect: {ended: [Grappling, Grappling]}
