# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sneak Attack With a Wisdom Weapon
summary: |
  Does a Wisdom weapon get Sneak Attack's higher increment and its doubling? We give it both.
about: [Sneak Attack]
status: settled
problem: |
  The higher increment for a Wisdom weapon might come with the double damage or in its place.
options:
  - name: both
    text: |
      Raise the increment, then double the damage.
  - name: increment only
    text: |
      A Wisdom weapon gets the higher increment in place of the doubling.
    changes:
      - entry: Sneak Attack
        modifiers: [{to: increment, add: 1/4, if: {weapon_virtue: Wisdom}, as: extra_damage}]
        rewords:
          - was: "first raise its increment by {extra_damage} heart"
            now: "raise its increment by {extra_damage} heart in place of that"
why: |
  Nothing takes the doubling away, and the increment is what gets doubled.
examples:
  - title: A dagger from the dark
    story: |
      A hidden rogue scores {successes} successes with a {weapon}, for {damage} hearts.
    run: attack
    illustration: yes
    given: {attacker: {techniques: [Sneak Attack]}, weapon: Dagger, when: hidden, attack: "2k2: 6, 5", defense: [2, 1]}
    expect: {damage: 2}
  - title: Sharper, but not doubled
    story: |
      The same stab deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Sneak Attack With a Wisdom Weapon: increment only}
    given: {attacker: {techniques: [Sneak Attack]}, weapon: Dagger, when: hidden, attack: "2k2: 6, 5", defense: [2, 1]}
    expect: {damage: 1}
  - title: An axe is doubled as before
    run: attack
    illustration: yes
    readings: {Sneak Attack With a Wisdom Weapon: increment only}
    given:
      attacker: {techniques: [Sneak Attack]}
      weapon: Axe
      when: hidden
      attack: [6]
      defense: [2]
    expect: {damage: 1 1/2}
