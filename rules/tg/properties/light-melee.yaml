# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Light (melee)
keywords: [concealed weapon, quick draw, brawling, weapon in a grapple]
summary: |
  Easy to hide, free to draw and usable in a grapple, but with a smaller increment.
section: Equipment
applies_to: melee
damage: -1/4
text: |
  It is easy to hide, costs no action to draw, and can be used while [[Grappling]]. In return, the increment
  is {-damage} hearts lower, which the weapon's entry already counts.
examples:
  - title: A small blade
    story: |
      Being Light takes a {weapon} down to {damage} hearts a success.
    run: weapon
    illustration: yes
    given: {weapon: Dagger}
    expect: {damage: 1/4}
