# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Rolling for Area Techniques
summary: |
  How do you roll a technique that hits several foes? We compare dice with each defender for Rubble Spray and
  Volley, and use a group check for the rest.
about: [Rubble Spray, Volley, Spin Attack, Area Spell, Burst Spell, Chain Spell, Group Opposed Checks]
status: settled
problem: |
  Area attacks are meant to use a [[Group Opposed Checks|group opposed check]]. [[Rubble Spray]] and
  [[Volley]] instead describe one roll that each target defends against, and [[Spin Attack]] does not say. Nor
  do the techniques that spread a spell over several targets.
options:
  - name: as each is worded
    text: |
      For Rubble Spray and Volley, make an [[Opposed Checks|opposed check]] against each target, with the same
      attack dice. Spin Attack uses the group check.
  - name: all group checks
    text: |
      All three use the group check, which is quicker against a crowd.
    changes:
      - entry: Rubble Spray
        check: group
        rewords:
          - was: "You roll once, and each creature in the cone makes its own defense roll against that."
            now: "Roll it as a [[Group Opposed Checks|group check]] against the creatures in the cone."
          - {was: heart a success, now: heart a degree of failure}
      - entry: Volley
        check: group
        armed: yes
        rewords:
          - was: "once; each target there makes its own defense roll against that"
            now: "as a [[Group Opposed Checks|group check]] against the targets there"
  - name: all opposed
    text: |
      All three make an opposed check against each target.
    changes:
      - entry: Spin Attack
        check: opposed
        rewords:
          - was: "as a [[Group Opposed Checks|group check]]"
            now: "once, in an [[Opposed Checks|opposed check]] against each"
why: |
  A technique's own text overrides the general rule, and the general rule covers the rest.
text: |
  Whichever you choose, an opposed spell that has been spread uses the group check, and an unopposed one keeps
  its own. In a group check, whatever is done for each success is done for each degree of failure.
examples:
  - title: A volley, die against die
    story: |
      One foe under the arrows loses {damage} hearts to {successes} successes.
    run: use
    illustration: yes
    given: {using: Volley, weapon: Bow, dice: [6, 5, 4], defense: [3, 2]}
    expect: {successes: 3, damage: 1 1/2}
  - title: A volley as a group check
    story: |
      With the same dice, the foe fails by {failure} and loses {damage} hearts.
    run: use
    illustration: yes
    readings: {Rolling for Area Techniques: all group checks}
    given: {using: Volley, weapon: Bow, dice: [6, 5, 4], defense: [3, 2]}
    expect: {failure: 2, damage: 1}
  - title: A spin, die against die
    story: |
      A spinning {weapon} scores {successes} successes on one foe, for {damage} hearts.
    run: use
    illustration: yes
    readings: {Rolling for Area Techniques: all opposed}
    given: {using: Spin Attack, weapon: Rapier, dice: [6, 5, 2], defense: [4, 1]}
    expect: {successes: 3, damage: 1 1/2}
