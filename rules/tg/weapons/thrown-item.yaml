# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Thrown Item
keywords: [throw a pot, throw a rock, throw a jar, throw a skull, pick up and throw, throw an object,
  throw a barrel, throw furniture]
summary: |
  A hurled rock, jar or skull deals {damage} hearts for each success, out to {range} spaces.
  [[rests on Short Throws]]
section: Ranged
class: ranged
skill: Ranged
virtue: Power
damage: 3/4
range: 5
properties: [Thrown, Heavy]
improvised: yes
differs:
  - field: range
    reason: |
      Its own entry gives this range, though Thrown alone would allow more.
uses: [Attacks and Damage, Thrown, Heavy (ranged)]
rests_on: {range: Short Throws}
text: |
  Whatever is lying about: a rock, a jar, a skull. Picking one up takes an action.
  [[rests on Picking Up Something to Throw]] Its damage already includes the penalty of
  {game.improvised_penalty} hearts for being improvised.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1 1/2, range: 5}
  - title: Heavy but improvised
    story: |
      Its properties give {damage} hearts and a range of {range} spaces, yet it is listed at {entry.range}.
    run: weapon
    expect:
      damage: 3/4
      range: 10
