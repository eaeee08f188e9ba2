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
