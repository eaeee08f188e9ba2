# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Blast
keywords: [force bolt, push spell, magic missile, knock an enemy away with magic, knockback spell]
summary: |
  A bolt of force that deals {damage} hearts per success and knocks its target back.
flavor: |
  The shortest argument that a wizard knows.
section: Basic Magic
tier: basic
virtue: Power
action: single
mp: 3
duration: instant
range: 10
target: one creature or object
check: opposed
opposed_by: defense
damage: 1/2
damage_dealt: per success
effects:
  - {push: 1, mass: Medium, after: damage, as: knockback}
uses: [Opposed Checks, Spells Against Armor and Shields, Forced Movement]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. Each success deals {damage} hearts. A
  target that is hurt also suffers [[Knockback]] {knockback}, as though a creature of {knockback_mass}
  [[Mass]] had struck it, whatever you weigh yourself.
examples:
  - title: Bowling over a Deku Scrub
    story: |
      The bolt scores {successes} successes. Leather is no help against it, so the Scrub loses {damage} hearts
      and, being light, flies {spaces} spaces.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 2]
      defense: [4, 4, 3]
      target: Deku Scrub
      armor: Leather
    expect:
      successes: 2
      damage: 1
      spaces: 2
