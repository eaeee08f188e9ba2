# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Projectile
keywords: [ammunition, ammo, launcher, shooting in melee, do I need ammo, run out of arrows]
summary: |
  Shoots {range_times} times as far, but takes both hands and ammunition.
section: Ranged
applies_to: ranged
range_times: 2
uses: [Load, Opportunity Attacks]
text: |
  It shoots {range_times} times as far, which the weapon's entry already counts. It takes both hands and uses
  ammunition, and shooting it at close quarters provokes [[Opportunity Attacks]].
examples:
  - title: A long shot
    story: |
      The base range of {game.base_range} becomes {range} spaces for a {weapon}.
    run: weapon
    illustration: yes
    given: {weapon: Bow}
    expect: {range: 40}
