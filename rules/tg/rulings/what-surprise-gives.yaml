# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Surprise Gives
summary: |
  What does a monster gain from Surprise? The authors never said, so the GM decides.
about: ["ability:Surprise", Hiding]
status: open
problem: |
  What does a monster roll for [[ability:Surprise]], and what does it gain? The authors left the first as a
  question and never came to the second. The main text hides with Stealth, as a free action.
options:
  - name: the GM decides
    text: |
      The GM decides, and the calculators apply nothing.
  - name: as hiding
    suggestion: yes
    text: |
      The monster rolls its defense pool against a target's [[Perception]]. With more successes, it is
      [[Hidden]] from that target.
    changes:
      - entry: "ability:Surprise"
        roll: {attribute: Physical, virtue: Wisdom}
        opposed_by: {skill: Perception, virtue: Wisdom}
        scoring: outscore
        peaceful: yes
        effects: [{condition: Hidden, of: self}]
        rewords:
          - was: "Its pool, what opposes it, and what a surprise attack gains."
            now: Whether there is anywhere to hide.
          - was: and name no benefit.
            now: "and name no benefit. At this table it rolls against each target's [[Perception]], and is [[Hidden]] from those that it beats."
why: |
  Any answer would be ours. A table that wants one can borrow the rule for [[Hiding]].
examples:
  - title: Gone beneath the sand
    story: |
      Played as hiding, the monster beats the hero's Perception and is {suffered}.
    run: use
    illustration: yes
    readings: {What Surprise Gives: as hiding}
    given:
      user: {name: A sand worm, defense: 2k2, abilities: Surprise}
      using: Surprise
      dice: [6, 5]
      defense: [4, 3]
    expect: {suffered: [Hidden]}
