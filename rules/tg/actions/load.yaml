# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Load
aliases: [Reload]
keywords: [ammo, ammunition, nock an arrow, reloading, cannon, how long does reloading take,
  reload a crossbow]
summary: |
  Put ammunition in a launcher: free for a bow, an action for a crossbow.
section: Actions in Combat
action: varies
check: none
effects:
  - {ends: unloaded, of: self}
uses: [Projectile]
text: |
  A weapon that launches [[Projectile|projectiles]] must be loaded before it attacks. One that is itself the
  missile needs no loading.

  The time depends on the weapon. A [[Bow]] loads as a free action, a [[Crossbow]] takes an action, and a
  cannon or trebuchet may take several.
examples:
  - title: Another bolt
    story: |
      A crossbow that is {ended} takes this action to ready, with no roll.
    run: use
    illustration: yes
    given: {using: [Load], when: [unloaded]}
    expect: {ended: [unloaded]}
