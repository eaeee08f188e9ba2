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
