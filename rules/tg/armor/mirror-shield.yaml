# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Mirror Shield
keywords: [reflect spells, reflect light, block magic, reflecting shield]
summary: |
  A shield that takes {reduction} hearts off an attack that you actively defend against, and reflects magic.
section: Shield/Courage
class: shield
reduction: 1/4
qualities: [Reflective]
uses: [Shield Defense, Damage Reduction, Reflective]
text: |
  It counts only when you use [[Shield Defense]], rolling [[skill:Shield]] with [[Courage]].

  Being [[Reflective]], it can also be raised against spells, and may send them back.
examples:
  - title: Blocking a blow
    story: |
      A blow of {hit} hearts gets past the raised shield, and costs its bearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, shield: Mirror Shield}
    expect: {damage: 1 3/4}
