# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Push
keywords: [push off a cliff, slam into a wall]
summary: |
  Throw a target back {push} feet, hurting it if something is in the way.
flavor: |
  A sage never starts a fight near a ledge by accident.
section: The post on spells
range: 10 feet
push: 10
damage_per_foot: 1/2
uses: [Casting Spells, Ability Checks]
text: |
  A target within {range} is thrown back {push} feet. If something stops it short, it takes {damage_per_foot}
  points of damage for each foot that it had left to go. Keep any half point.
  [[rests on Half a Point of Push Damage]]

  A target headed for danger, such as lava or a cliff edge, gets an [[Agility]] [[Ability Checks|check]] to catch
  any handhold that it passes.
examples:
  - title: Into the wall
    story: |
      A foe stands {room} feet from a wall. The push slams it into the stone for {damage} damage.
    run: push
    illustration: yes
    given: {room: 4}
    expect: {moved: 4, damage: 3}
