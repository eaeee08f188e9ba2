# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Embers Attack
summary: |
  How does Song of Embers attack, and does armor help? We use a group check, and armor counts.
about: [Song of Embers, Spells Against Armor and Shields]
status: open
problem: |
  The song attacks several enemies "per success", without naming the kind of check. Nor is it said whether a
  song passes through armor as a spell does.
options:
  - name: group check
    text: |
      It is a [[Group Opposed Checks|group check]], with its damage dealt per degree of failure.
  - name: opposed
    text: |
      Roll once, make an [[Opposed Checks|opposed check]] against each enemy, and deal the damage for each
      success.
    changes:
      - {entry: Song of Embers, part: Torch, check: opposed}
      - {entry: Song of Embers, part: Campfire or brazier, check: opposed}
      - {entry: Song of Embers, part: Bonfire, check: opposed}
      - entry: Song of Embers
        rewords:
          - was: "a [[Group Opposed Checks|group check]] against all enemies"
            now: "an [[Opposed Checks|opposed check]] against each enemy"
          - {was: per degree of failure, now: per success}
why: |
  [[Sun's Song]] is worded the same way, and its example is a group check. Only spells are said to ignore armor.
text: |
  Either way, armor reduces it.
examples:
  - title: A bonfire lashes out
    story: |
      A foe beside the fire fails by {failure}, and loses {damage} hearts.
    run: use
    illustration: yes
    given: {using: Bonfire, dice: [6, 5, 2], defense: [4, 1]}
    expect: {failure: 2, damage: 1 1/2}
  - title: Die against die
    story: |
      The same dice score {successes} successes, for {damage} hearts.
    run: use
    illustration: yes
    readings: {How Embers Attack: opposed}
    given: {using: Bonfire, dice: [6, 5, 2], defense: [4, 1]}
    expect: {successes: 3, damage: 2 1/4}
