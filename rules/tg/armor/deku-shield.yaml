# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Deku Shield
keywords: [wooden shield, kokiri shield, starting shield, ordon shield]
summary: |
  A shield that takes {reduction} hearts off an attack that you actively defend against, but can burn.
section: Shield/Courage
class: shield
reduction: 1/4
qualities: [Flammable]
uses: [Shield Defense, Damage Reduction, Flammable]
text: |
  It counts only when you use [[Shield Defense]], rolling [[skill:Shield]] with [[Courage]].

  It is [[Flammable]].
examples:
  - title: Blocking a blow
    story: |
      A blow of {hit} hearts gets past the raised shield, and costs its bearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, shield: Deku Shield}
    expect: {damage: 1 3/4}
