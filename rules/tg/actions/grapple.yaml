# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Grapple
keywords: [grab, wrestle, hold an enemy, pin, restrain, how do I grapple, grab an enemy,
  how does grappling work, start a grapple, tackle and hold, put in a headlock]
summary: |
  With a free hand, beat a foe's defense with Physical Power to seize it.
section: Actions in Combat
action: single
ties: attacker
roll: {attribute: Physical, virtue: Power}
opposed_by: defense
guards: acrobatics
scoring: outscore
effects:
  - {condition: Grappling}
  - {condition: Grappling, of: self}
uses: [Opposed Checks, Grappling]
text: |
  You need a free hand, and a foe within arm's reach. Roll [[Physical]] [[Power]] against its
  [[Passive Defense]]. If it has an [[Acrobatic Defense|acrobatic defense]] ready against you, it may roll
  that instead. Tied dice go to the {ties}.

  Score more successes than the foe, and you have hold of it: you are both [[Grappling]].
examples:
  - title: Won on ties
    story: |
      The grappler keeps {attack} against {defense}. Tied dice are hers, so she takes hold.
    run: grapple
    illustration: yes
    given:
      attack: [5, 4, 1]
      defense: [5, 4, 3]
    expect:
      grappling: yes
  - title: Both are held
    run: use
    illustration: yes
    given: {using: [Grapple], dice: [6], defense: [2]}
    expect: {inflicted: [Grappling], suffered: [Grappling]}
