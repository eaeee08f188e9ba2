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
