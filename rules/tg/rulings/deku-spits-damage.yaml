# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Deku Spit's Damage
summary: |
  How much damage does Deku Spit deal? The GM decides, or you can take our suggestion.
about: [Deku Scrub]
status: open
problem: |
  Deku Spit's damage is marked "variable", with nothing more.
options:
  - name: the GM decides
    text: |
      The GM sets the damage of whatever you spit.
  - name: like a Seed Shooter
    suggestion: yes
    text: |
      A seed deals {changes.1.damage} heart a success, as from a [[Seed Shooter]]. A nut stuns and deals
      nothing, like any [[Deku Nut]].
    changes:
      - entry: Deku Scrub
        part: Deku Spit
        damage: 1/4
        without: gm_judges
        rewords:
          - was: "The damage is given only as \"variable\"."
            now: "A seed deals {damage} heart for each success, and a nut only stuns."
why: |
  The original gives no figure. The suggestion follows the listed weapons that use the same ammunition.
examples:
  - title: A hit, for the GM to judge
    story: |
      A seed scores {successes} successes, and the GM says what that deals.
    run: use
    illustration: yes
    given: {using: Deku Spit, dice: [6, 5], defense: [2, 1]}
    expect: {successes: 2}
  - title: A stinging seed
    story: |
      The same {successes} successes deal {damage} hearts.
    run: use
    illustration: yes
    readings: {Deku Spit's Damage: like a Seed Shooter}
    given: {using: Deku Spit, dice: [6, 5], defense: [2, 1]}
    expect: {damage: 1/2}
