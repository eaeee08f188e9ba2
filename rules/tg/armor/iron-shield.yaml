# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Iron Shield
keywords: [metal shield, hylian shield]
summary: |
  A shield that takes {reduction} hearts off an attack that you actively defend against.
section: Shield/Courage
class: shield
reduction: 1/4
uses: [Shield Defense, Damage Reduction]
text: |
  It counts only when you use [[Shield Defense]], rolling [[skill:Shield]] with [[Courage]].
examples:
  - title: Blocking a blow
    story: |
      A blow of {hit} hearts gets past the raised shield, and costs its bearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, shield: Iron Shield}
    expect: {damage: 1 3/4}
