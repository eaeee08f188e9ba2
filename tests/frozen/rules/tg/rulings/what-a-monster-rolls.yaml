# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What a Monster Rolls
keywords: [monster initiative, monster power, monster courage, shove a monster, monster stats]
summary: |
  What does a monster roll when a rule asks for a stat? Its defense pool.
about: [Running Monsters, Initiative, Shove, "action:Grapple"]
status: open
problem: |
  What does a monster roll when a rule asks for Physical Power, another Virtue, a skill or initiative? The
  [[GM Resources]] give it a pool for each attack and one for defense, and no stats at all.
reading: |
  It rolls its defense pool for everything but its own attacks. Where a rule needs a rank, as a tie in
  [[Initiative]] needs Courage, each Virtue counts as the dice that this pool keeps, and each Attribute as the
  dice that it rolls. It has no ranks in skills. The GM can always give it another pool from [[Threat and
  Accuracy]].
why: |
  A hero's [[Passive Defense]] is a bare Attribute and Virtue, and can be the very pool that the hero rolls
  for initiative. A monster's defense is the nearest thing that it has to that.
examples:
  - title: First into the fight
    story: |
      A {creature} rolls {initiative_pool} for initiative, and counts as having Courage {courage} in a tie.
    run: creature
    illustration: yes
    given: {creature: Keese}
    expect: {initiative_pool: 4k3, courage: 3}
  - title: Shoved by a slime
    story: |
      A {user} shoves with {attack_pool}, and a {target} resists with {defense_pool}.
    run: use
    illustration: yes
    given: {user: Chuchu, using: Shove, target: Bokoblin, dice: [6, 2], defense: [5, 4, 1]}
    expect: {attack_pool: 2k2, defense_pool: 3k3, spaces: 1}
